/**
 * A lesson's technique files with a student's functions in them. A secret function has no right
 * version to go back to, so the student's stays in the picture when the text moves on.
 */

import type { Coding } from "../exercises/types.ts";
import type { PracticeHost } from "../view/practice-host.ts";
import { splice } from "./splice.ts";
import { tell } from "./words.ts";

export class TechniqueFiles {
  #files: { path: string; source: string }[] = [];
  readonly #staying = new Map<Coding, string>();
  /** One of those that stay may have been the cause, so none comes back by itself. */
  #hasLostContext = false;

  constructor(private readonly host: PracticeHost) {
    host.workspace.session.on("lost", () => {
      this.#hasLostContext = true;
      this.#staying.clear();
    });
  }

  /** Comes before any other use. */
  async load(): Promise<void> {
    const path = `source/technique/${this.host.workspace.session.lesson.schema.id}.json`;
    this.#files = (await this.host.loadJson(path)) as { path: string; source: string }[];
  }

  original(path: string): string {
    return this.#files.find((file) => file.path === path)?.source ?? "";
  }

  /** With the reader's edits, and the functions that stay. */
  running(path: string, except?: Coding): string {
    let text = this.host.workspace.edits.running[path] ?? this.original(path);
    for (const [index, [exercise, source]] of [...this.#staying].entries())
      if (exercise !== except)
        text = splice(text, exercise.function, source, `your${index}`) ?? text;
    return text;
  }

  /** Only for source that has finished every case. */
  keep(exercise: Coding, source: string): void {
    if (exercise.secret && !this.#hasLostContext) this.#staying.set(exercise, source);
  }

  /** Takes all but the functions that stay out of the picture. With none, that happens at once. */
  async showStaying(): Promise<void> {
    const { edits, session } = this.host.workspace;
    const files = [...this.#staying.keys()].map(({ path }) => [path, this.running(path)]);
    const error = await edits.setStandIn(Object.fromEntries(files));
    if (!error) return;
    this.#staying.clear();
    await edits.setStandIn({});
    session.notify(tell("code.refused", { cause: error.detail }), "exercise");
  }
}
