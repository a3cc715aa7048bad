/** Checks a lesson's answers, keeps them and tells the page, whether they were typed or submitted. */

import checkWords from "framelab-check-words";
import glue from "framelab-glsl-glue";
import glslWords from "framelab-glsl-words";
import { Checker } from "../exercises/check/checker.ts";
import type { Coding, Exercise, Verdict } from "../exercises/types.ts";
import type { Interpreter } from "../glsl/routine.ts";
import { formatQuery } from "../links/link.ts";
import type { PracticeHost } from "../view/practice-host.ts";
import { Attempts } from "../work/attempts.ts";
import { StandIn, type Written } from "./stand-in.ts";

interface Tools {
  interpreter: Interpreter;
  checker: Checker;
}

let loading: Promise<Tools> | undefined;

async function loadTools({ compile, workspace }: PracticeHost): Promise<Tools> {
  const interpreter = glue(console);
  await interpreter({ module_or_path: await compile("glsl") });
  const words = { ...glslWords, ...checkWords };
  return { interpreter, checker: new Checker(interpreter, words, workspace.session.language) };
}

export class Grader {
  readonly attempts: Attempts;
  readonly standIn: StandIn;

  constructor(
    readonly host: PracticeHost,
    private readonly exercises: Exercise[],
    private readonly judged: (exercise: Exercise, verdict: Verdict, answer: unknown) => void,
  ) {
    const { store, session } = host.workspace;
    this.attempts = new Attempts(store, session.lesson.schema.id);
    this.standIn = new StandIn(
      host,
      async () => (await this.tools()).interpreter,
      (exercise) => this.#passedBeside(exercise),
    );
  }

  /** On the CPU a lesson's functions add up to one program, so those that have passed stay in it. */
  async #passedBeside(current: Coding): Promise<Written[]> {
    if (current.runsOn !== "cpu") return [];
    const { checker } = await this.tools();
    const byName = new Map<string, Written>();
    for (const exercise of this.exercises) {
      if (!("function" in exercise) || exercise.runsOn !== "cpu") continue;
      const { passed, answer } = this.attempts.get(exercise.id);
      // The record may have come from a file, or from a release with other cases.
      if (
        passed &&
        exercise.function !== current.function &&
        checker.check(exercise, answer).passed
      )
        byName.set(exercise.function, { exercise, source: String(answer) });
    }
    return [...byName.values()];
  }

  tools(): Promise<Tools> {
    loading ??= loadTools(this.host).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  }

  messageOf(error: unknown): string {
    return this.host.messageOf(error, this.host.workspace.session.say);
  }

  /** The answer to a `set`: the parameters that differ from the lesson's defaults. */
  get setting(): string {
    const { lesson, params } = this.host.workspace.session;
    const changed = lesson.schema.params.filter((spec) => params[spec.name] !== spec.default);
    return formatQuery(changed.map(({ name }) => [name, params[name]]));
  }

  async submit(exercise: Exercise, answer: unknown): Promise<Verdict> {
    const verdict = (await this.tools()).checker.check(exercise, answer);
    const { passed } = verdict;
    const isSource = "starter" in exercise && typeof answer === "string";
    // What is no number and no choice is not yet a prediction.
    const counts = isSource || !verdict.unreadable;
    if (counts) await this.attempts.record(exercise.id, answer as string | number, passed);
    this.judged(exercise, verdict, answer);
    if (isSource && verdict.ran) await this.standIn.drive(exercise, answer);
    const detail = { lesson: this.attempts.lesson, exercise: exercise.id, passed };
    const event = new CustomEvent("framelab-result", { detail, bubbles: true, composed: true });
    (this.host.root.getRootNode() as ShadowRoot).host.dispatchEvent(event);
    return verdict;
  }
}
