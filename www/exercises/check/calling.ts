/** Calling an exercise's functions, and what comes of a call. */

import type { Declaration, Problem } from "../../glsl/reports.ts";
import { DISCARDED, FAILED, type Interpreter, Routine, UNDEFINED } from "../../glsl/routine.ts";
import type { Coding } from "../types.ts";
import { PATHS, withGiven } from "./source.ts";

/** Enough for a loop of some thousands of rounds, and gone in a few milliseconds. */
export const STEPS = 200_000;

/**
 * These give an infinity or NaN, and are often worked out just before the test that throws them
 * away. So they count against an answer only if its result is wrong.
 */
const HARMLESS_IF_UNUSED = ["undefined_division", "undefined_normalize", "undefined_inversesqrt"];

export interface Outcome {
  /** The outputs, and then 1 if the call reached `discard`, or else 0. Absent if it failed. */
  values?: number[];
  /** The error, or an undefined result. */
  problem?: Problem;
  /** Whether every GPU would give these values. */
  isSound: boolean;
}

export function routineOf(
  interpreter: Interpreter,
  exercise: Pick<Coding, "given">,
  source: string,
  name: string,
  options: { like?: Declaration; traced?: boolean } = {},
): Routine | undefined {
  const whole = withGiven(exercise, source);
  return Routine.compile(interpreter, whole, name, { ...options, steps: STEPS, paths: PATHS });
}

/** Lends a function of the exercise's own, which the build has seen to be there. */
export function withRoutine<T>(
  interpreter: Interpreter,
  exercise: Pick<Coding, "given">,
  [source, name]: [source: string, name: string],
  use: (routine: Routine) => T,
): T {
  const routine = routineOf(interpreter, exercise, source, name);
  if (!routine) throw new Error(`The exercise has no function ${name}.`);
  try {
    return use(routine);
  } finally {
    routine.free();
  }
}

export function outcomeOf(routine: Routine, inputs: number[]): Outcome {
  const values: number[] = [];
  return outcomeAfter(routine, routine.call(inputs, values), values);
}

/** For a call that has just ended so, and has written its outputs to `values`. */
export function outcomeAfter(routine: Routine, ending: number, values: number[]): Outcome {
  if (ending === FAILED) return { problem: routine.problems()[0], isSound: false };
  if (ending === DISCARDED) values.fill(0);
  values.push(Number(ending === DISCARDED));
  if (ending !== UNDEFINED) return { values, isSound: true };
  const problems = routine.problems();
  const grave = problems.find(({ key }) => !HARMLESS_IF_UNUSED.includes(key));
  return { values, problem: grave ?? problems[0], isSound: !grave };
}
