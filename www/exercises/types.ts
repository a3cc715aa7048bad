/** Answers, and what checking one tells. */

import type { Run } from "../glsl/reports.ts";
import type { Coding, Exercise, ParamTexts } from "../types.ts";

export type {
  Case,
  Coding,
  Draw,
  Exercise,
  KnownValues,
  Phrase,
  Prediction,
  Read,
  Setting,
} from "../types.ts";

/** Source; a number, as such or as typed; a choice's id; or, for `set`, a link's query. */
export type Answer = string | number;

export interface Failure {
  /** GLSL, such as `diffuse(vec3(0.0, 1.0, 0.0), vec3(0.0, -1.0, 0.0))`. */
  call: string;
  /** As `glsl.js` gives values. `out` parameters follow the result. A call that failed got `null`. */
  expected: Value;
  got: Value | null;
}

export type Value = number | boolean | (number | boolean)[];

/** `submit()` gives `passed`, `message`, `line` and `failure`. The rest is for the page. */
export interface Verdict {
  passed: boolean;
  /** Plain text, with code between backticks. Every answer that fails has one. */
  message?: string;
  line?: number;
  column?: number;
  failure?: Failure;
  /** The name of the known mistake, whose `say` is then the message. */
  mistake?: string;
  /** Set if the answer could not be understood at all: it does not compile, or is not a number. */
  unreadable?: true;
  /** Set if source finished every case, right or wrong, and so may drive the picture. */
  ran?: { cases: number; failed: number; mostSteps: number };
  /** More of `failure`: its values as GLSL, its inputs for `trace`, and parameters that show it. */
  shown?: { expected: string; got: string; inputs: number[]; params: ParamTexts };
}

/** `check/checker.ts` has the class. All of it is synchronous, and no answer makes it throw. */
export interface Checking {
  /** Another `seed` tries other inputs. The cases of each exercise object and seed are kept. */
  check(exercise: Exercise, answer: unknown, seed?: number): Verdict;
  /** One call, step by step. `files` holds the source of each path that `run` names. */
  trace(
    exercise: Coding,
    source: string,
    inputs: number[],
  ): { run: Run; files: Record<string, string> };
}
