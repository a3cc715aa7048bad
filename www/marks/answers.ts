/** All of a student's attempts in one store, on their way to a hand-in or from one. */

import type { Say } from "../words/template.ts";
import type { AnswersHost } from "../work/answers-host.ts";
import { isAttemptItem, itemOf, UNTRIED } from "../work/attempt.ts";
import { Attempts } from "../work/attempts.ts";
import { handInOf, readHandIn, requireFittingSize, type Work, workIn } from "./hand-in.ts";

/** The name belongs to no lesson. */
const [NO_LESSON, NAME] = ["", "student"];

export class Answers {
  constructor(
    private readonly host: AnswersHost,
    private readonly say: Say,
  ) {}

  async student(): Promise<string> {
    return String((await this.host.storeOf(NO_LESSON).read()).get(NAME) ?? "");
  }

  async setStudent(name: string): Promise<void> {
    const store = await this.host.storeOf(NO_LESSON).read();
    if (!store.isOff && name !== (store.get(NAME) ?? "")) await store.put(NAME, name || undefined);
  }

  async #attemptsOf(lesson: string): Promise<Attempts> {
    return new Attempts(await this.host.storeOf(lesson).read(isAttemptItem), lesson);
  }

  async work(): Promise<Work> {
    const lessons = this.host.lessons.map(async (lesson) => {
      const attempts = await this.#attemptsOf(lesson);
      const ids = attempts.store.items
        .filter(isAttemptItem)
        .map((item) => item.slice(itemOf("").length));
      return ids.map((id) => [`${lesson}/${id}`, attempts.get(id)] as const);
    });
    return new Map(
      (await Promise.all(lessons)).flat().filter(([, attempt]) => attempt !== UNTRIED),
    );
  }

  async toFile(student?: string): Promise<Blob> {
    const handIn = handInOf(await this.work(), this.host.course, student ?? (await this.student()));
    return new Blob([`${JSON.stringify(handIn, null, 2)}\n`], { type: "application/json" });
  }

  /** Adds a hand-in to what is here. `skipped` names the answers that have no place. */
  async open(file: Blob): Promise<{ student: string; skipped: string[]; isKept: boolean }> {
    const { host, say } = this;
    if (!(file instanceof Blob)) throw new Error(say("handIn.other"));
    requireFittingSize(file.size, say);
    const handIn = readHandIn(new Uint8Array(await file.arrayBuffer()), host.course, say);
    const work = workIn(handIn);
    const skipped = new Set(Object.keys({ ...handIn.answers, ...handIn.work }));
    const lessons = host.lessons.map(async (lesson) => {
      const own = [...work].filter(([name]) => name.startsWith(`${lesson}/`));
      if (own.length === 0) return true;
      const attempts = await this.#attemptsOf(lesson);
      for (const [name, attempt] of own) {
        const id = name.slice(lesson.length + 1);
        if (!/^[\w-]+$/.test(id)) continue;
        await attempts.mergeIn(id, attempt);
        skipped.delete(name);
      }
      await attempts.store.settled();
      return !attempts.store.unsaved.some(isAttemptItem);
    });
    const isKept = (await Promise.all(lessons)).every(Boolean);
    if (!(await this.student())) await this.setStudent(handIn.student);
    return { student: handIn.student, skipped: [...skipped], isKept };
  }
}
