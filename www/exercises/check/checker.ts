/** Checks answers of every kind. It needs no DOM, and gives the same verdicts in a page and in Node. */

import type { Interpreter } from "../../glsl/routine.ts";
import type { Words } from "../../types.ts";
import { sayIn } from "../../words/template.ts";
import type { Checking, Coding, Exercise, KnownValues, Verdict } from "../types.ts";
import { routineOf, withRoutine } from "./calling.ts";
import { makeCases } from "./cases.ts";
import { Trial } from "./coding.ts";
import type { Context } from "./context.ts";
import { checkPrediction } from "./prediction.ts";
import { checkSetting } from "./setting.ts";
import { givenTo } from "./source.ts";

/** That of the cases which a student sees. */
export const PAGE_SEED = 0;

export class Checker implements Checking {
  readonly context: Context;
  readonly #trials = new WeakMap<Coding, Map<number, Trial>>();

  /** `words` are those of `glsl.yaml` and `check.yaml`. */
  constructor(interpreter: Interpreter, words: Words, language: string) {
    this.context = { interpreter, say: sayIn(words), language };
  }

  check(exercise: Exercise, answer: unknown, seed = PAGE_SEED): Verdict {
    if (exercise.kind === "predict") return checkPrediction(this.context, exercise, answer);
    if (exercise.kind === "set") return checkSetting(this.context, exercise, answer);
    return this.#trial(exercise, seed).check(answer);
  }

  trace(exercise: Coding, source: string, inputs: number[]) {
    const options = { like: this.#trial(exercise, PAGE_SEED).declaration, traced: true };
    const { interpreter, say } = this.context;
    const routine = routineOf(interpreter, exercise, source, exercise.function, options);
    if (!routine) throw new Error(say("check.noFunction", { signature: exercise.signature }));
    try {
      routine.call(inputs, []);
      const given = givenTo(exercise, source);
      const files: Record<string, string> = { ...(given && { given }), answer: source };
      return { run: routine.run(), files };
    } finally {
      routine.free();
    }
  }

  /** For an exercise whose solution is to stay behind. */
  valuesOf(exercise: Coding): KnownValues {
    const { cases, mistaken } = this.#trial(exercise, PAGE_SEED);
    const bare = mistaken.map((all) => all.map(({ values, isSound }) => ({ values, isSound })));
    return { cases, mistaken: bare };
  }

  #casesOf(exercise: Coding, seed: number) {
    const { interpreter } = this.context;
    const { secret, starter, function: name } = exercise;
    if (!secret) return makeCases(interpreter, exercise, seed);
    const declaration = withRoutine(interpreter, exercise, [starter, name], (it) => it.declaration);
    return { declaration, cases: secret.cases };
  }

  /** Another seed's cases come after the page's, so what fails in the page fails everywhere. */
  #trial(exercise: Coding, seed: number): Trial {
    const trials = this.#trials.get(exercise) ?? new Map<number, Trial>();
    this.#trials.set(exercise, trials);
    const known = trials.get(seed);
    if (known) return known;
    const seen = seed === PAGE_SEED ? [] : this.#trial(exercise, PAGE_SEED).cases;
    const { declaration, cases } = this.#casesOf(exercise, seed);
    const trial = new Trial(this.context, exercise, declaration, [...seen, ...cases]);
    trials.set(seed, trial);
    return trial;
  }
}
