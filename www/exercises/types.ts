/** Exercises as the build gives them, and what checking one tells. `docs/exercises.md` has the format. */

import type { Run } from "../glsl/reports.ts";
import type { ParamSpec, ParamTexts, SectionState } from "../types.ts";

/** Words of the lesson's text. The HTML is ours and trusted; `text` is the same without markup. */
export interface Phrase {
  html: string;
  text: string;
}

interface Common<Like> {
  id: string;
  /** The id of its section, whose HTML has `<div class="exercise" data-exercise="id"></div>`. */
  section: string;
  /** The picture that it is asked about: its section's state, with its own on top. */
  state: SectionState;
  ask: Phrase;
  hints: Phrase[];
  /** Why the answer is what it is. A prediction always has one. */
  reason?: Phrase;
  /** The wrong answers that are recognised, and what is said of each. */
  mistakes: { name: string; like: Like; say: Phrase }[];
}

export interface Prediction extends Common<number | string> {
  kind: "predict";
  /** Absent if a number is asked for. */
  choices?: ({ id: string } & Phrase)[];
  /** A number, or the id of a choice. */
  answer: number | string;
  tolerance: number;
  /** The picture that shows the answer. Until one is given, formulas and read-outs must be hidden. */
  reveal: SectionState;
}

/** What the checker knows of one of the lesson's parameters. */
export type Read = Pick<ParamSpec, "name" | "kind" | "default" | "choices" | "min" | "max">;

export interface Setting extends Common<string> {
  kind: "set";
  /** GLSL: `bool goal(…)`, which takes `reads` in order. So is each mistake's `like`. */
  goal: string;
  reads: Read[];
  /** One right setting, to apply on top of `state`. */
  solution: ParamTexts;
}

/** How some of the numbers of an input are drawn. */
export type Draw =
  | { kind: "range"; min: number; max: number; step?: number }
  | { kind: "among"; values: number[] }
  | { kind: "unit" | "rotation"; size: number };

export interface Coding extends Common<string> {
  kind: "write" | "fix";
  function: string;
  /** Such as `float diffuse(vec3 n, vec3 l)`. */
  signature: string;
  /** Whether the function is in the shader file `path`, or stands in for one of `technique.rs`. */
  runsOn: "gpu" | "cpu";
  path: string;
  /** These, and each mistake's `like`, are sources such as a student would hand in. */
  starter: string;
  solution: string;
  /** What stands above the function in its file, and an answer may therefore use. */
  given: { name: string; code: string }[];
  /** Built-in functions that an answer may not call. */
  refuse: string[];
  /** For each parameter that goes in. */
  inputs: Draw[][];
  /** GLSL: `bool prepare(inout …)`, which may change the drawn inputs, and says if they will do. */
  prepare?: string;
  /** The author's own inputs, flat. Only these may lie exactly on a boundary. */
  cases: number[][];
  /** GLSL: each is `also(…, result)`, which gives a result that is as right as that one. */
  also: string[];
  tolerance: number;
  /** The parameters that show a call. GLSL's `picture(…)` gives the numbers for `{0}`, `{1}`…. */
  picture?: { params: (Read & { template: string })[]; source: string };
}

export type Exercise = Prediction | Setting | Coding;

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
