/** `exercises.js`: a lesson's exercises, in its text and through the element's methods. */

import { adoptSheet } from "../dom/dom.ts";
import type { Exercise } from "../exercises/types.ts";
import { shorten } from "../links/link.ts";
import type { ExerciseEntry, ExerciseResult } from "../public.d.ts";
import debuggerStyles from "../styles/debugger.css";
import styles from "../styles/exercises.css";
import codeStyles from "../styles/inspector-code.css";
import type { Guide, Section } from "../types.ts";
import type { PracticeHost, PracticeView } from "../view/practice-host.ts";
import { bestAnswer, isAttemptItem } from "../work/attempt.ts";
import { onAttempts } from "../work/attempts.ts";
import type { Card } from "./card.ts";
import { CodeCard } from "./code-card.ts";
import { Grader } from "./grader.ts";
import { PredictCard } from "./predict-card.ts";
import { offerWayBack } from "./primer.ts";
import { SetCard } from "./set-card.ts";
import { tell } from "./words.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(codeStyles + debuggerStyles + styles);

export default (host: PracticeHost, guide: Guide): PracticeView =>
  new Practice(host, guide.exercises);

function cardFor(exercise: Exercise, grader: Grader, place: HTMLElement): Card {
  if (exercise.kind === "predict") return new PredictCard(exercise, grader, place);
  if (exercise.kind === "set") return new SetCard(exercise, grader, place);
  return new CodeCard(exercise, grader, place);
}

class Practice implements PracticeView {
  readonly #grader: Grader;
  readonly #cards = new Map<string, Card>();
  readonly #closing = new AbortController();
  /** The one that the picture is about. */
  #current: Card | undefined;
  #entering: Promise<void> | undefined;
  #section: Section | undefined;
  /** Until a link has been opened in full, the picture is not ours to change. */
  #isOpening = false;

  constructor(
    private readonly host: PracticeHost,
    private readonly exercises: Exercise[],
  ) {
    const { session, store } = host.workspace;
    this.#section = session.section;
    this.#grader = new Grader(host, exercises, ({ id }, verdict, answer) => {
      this.#cards.get(id)?.refresh();
      this.#cards.get(id)?.showVerdict(verdict, answer);
    });
    this.#grader.standIn.changed = ({ id }, source, problem) => {
      const card = this.#cards.get(id);
      if (card instanceof CodeCard) card.showDriving(source, problem);
      if (problem && !problem.isDisplaced && card !== this.#current)
        session.notify(problem.message, "exercise");
    };
    session.on("change", () => {
      if (!this.#isOpening && session.section !== this.#section) this.#follow();
    });
    const catchUp = async () => {
      await store.read(isAttemptItem);
      for (const card of this.#cards.values()) card.refresh();
      if (!this.#isOpening && !this.#current) await this.#restoreSecrets();
    };
    onAttempts(
      ({ lesson }) => lesson === session.lesson.schema.id && catchUp(),
      this.#closing.signal,
    );
    // What was read when the lesson opened may be old by now.
    catchUp();
  }

  list(): ExerciseEntry[] {
    return this.exercises.map((exercise) => ({
      id: exercise.id,
      kind: exercise.kind,
      passed: this.#grader.attempts.get(exercise.id).passed,
      ...("starter" in exercise && { starter: exercise.starter }),
    }));
  }

  async submit(id: string, answer: unknown): Promise<ExerciseResult> {
    const exercise = this.exercises.find((exercise) => exercise.id === id);
    const exercises = this.exercises.map(({ id }) => id).join(", ");
    if (!exercise) throw new Error(tell("unknown", { name: shorten(String(id)), exercises }));
    const given = exercise.kind === "set" ? this.#grader.setting : answer;
    const { passed, message, line, failure } = await this.#grader.submit(exercise, given);
    await this.host.workspace.session.drawn(() => {});
    return {
      passed,
      ...(message !== undefined && { message }),
      ...(line !== undefined && { line }),
      ...(failure && { failure }),
    };
  }

  fillText(): void {
    const { root } = this.host;
    adoptSheet(root, sheet);
    offerWayBack(this.host);
    for (const place of root.querySelectorAll<HTMLElement>("[data-exercise]:empty")) {
      const exercise = this.exercises.find(({ id }) => id === place.dataset.exercise);
      if (exercise) this.#cards.set(exercise.id, cardFor(exercise, this.#grader, place));
    }
  }

  release(): void {
    this.#isOpening = true;
    this.#leave();
  }

  async followLink(): Promise<void> {
    this.#isOpening = false;
    await Promise.all([this.#restoreSecrets(), this.#follow()]);
  }

  /** Only the student's own functions can draw what secret exercises have left blank. */
  async #restoreSecrets(): Promise<void> {
    const grader = this.#grader;
    const answers = this.exercises.flatMap((exercise) => {
      const source = bestAnswer(grader.attempts.get(exercise.id));
      return "secret" in exercise && typeof source === "string" ? { exercise, source } : [];
    });
    if (answers.length === 0) return;
    try {
      const { checker } = await grader.tools();
      if (this.#closing.signal.aborted) return;
      await grader.standIn.restore(
        answers.filter((it) => checker.check(it.exercise, it.source).ran),
      );
    } catch (error) {
      this.host.workspace.session.report(error, "download");
    }
  }

  #leave(): void {
    this.#current?.setCurrent(false);
    this.#current = undefined;
    this.#grader.standIn.release();
  }

  /** A student's function stays in the picture until the text moves on. */
  async #follow(): Promise<void> {
    const { session } = this.host.workspace;
    this.#section = session.section;
    const card = this.#cards.get(session.section?.exercise ?? "");
    if (card && card === this.#current) return this.#entering;
    this.#leave();
    this.#current = card;
    this.#entering = card?.setCurrent(true).catch((error) => session.report(error, "download"));
    await this.#entering;
  }

  close(): void {
    this.#closing.abort();
    this.release();
  }
}
