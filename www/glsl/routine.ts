/** One GLSL function, compiled once and then called with flat numbers. A call allocates nothing. */

import type * as Exports from "framelab-glsl";
import { catching } from "./problems.ts";
import type { BuiltInCall, Declaration, Problem, Run, Slot } from "./reports.ts";

export type Interpreter = typeof Exports;

/** How a call ends. After `UNDEFINED` there is a value too, though another GPU may give another. */
export const RETURNED = 0;
export const UNDEFINED = 1;
export const DISCARDED = 2;
export const FAILED = 3;

export class GlslError extends Error {
  constructor(readonly problem: Problem) {
    super(`${problem.key} on line ${problem.line}`);
  }
}

export interface RoutineOptions {
  /** The most that one call may take. */
  steps: number;
  /** Takes only a function with these types. */
  like?: Declaration;
  /** The names of the files that `#line` numbers. */
  paths?: string[];
  traced?: boolean;
}

export const inputsOf = ({ parameters }: Declaration) =>
  parameters.filter(({ direction }) => direction !== "out");

/** The result unless it is `void`, and then the `out` and `inout` parameters. */
export const outputsOf = ({ result, parameters }: Declaration) =>
  [result, ...parameters].filter(({ direction, scalars }) => direction !== "in" && scalars);

const scalarsOf = (slots: Slot[]) => slots.map(({ scalars }) => scalars).join("");

const formOf = ({ result, parameters }: Declaration) =>
  [result, ...parameters].map((it) => `${it.direction} ${it.typeName} ${it.scalars}`).join();

export class Routine {
  /** A letter for each number: `b`, `i`, `u` or `f`. */
  readonly inputs: string;
  readonly outputs: string;
  readonly #library: Exports.Library;
  readonly #overload: number;
  readonly #routine: Exports.Routine;
  readonly #memory: WebAssembly.Memory;
  #floats = new Float32Array();
  #ints = new Int32Array();

  /** Unset if the source has no such function. Throws a `GlslError` if it does not compile. */
  static compile(interpreter: Interpreter, source: string, name: string, options: RoutineOptions) {
    const { steps, like, paths = ["source"], traced = false } = options;
    const library = catching(
      () => new interpreter.Library(source, paths, traced),
      (problem) => new GlslError(problem),
    );
    const all: Declaration[] = JSON.parse(library.declarations(name));
    const declaration = all.find((it) => !like || formOf(it) === formOf(like));
    if (!declaration) return void library.free();
    return new Routine(interpreter, library, declaration, all.indexOf(declaration), steps);
  }

  private constructor(
    interpreter: Interpreter,
    library: Exports.Library,
    readonly declaration: Declaration,
    overload: number,
    steps: number,
  ) {
    this.#library = library;
    this.#overload = overload;
    this.#routine = library.routine(declaration.name, overload, steps) as Exports.Routine;
    this.#memory = interpreter.interpreter_memory();
    this.inputs = scalarsOf(inputsOf(declaration));
    this.outputs = scalarsOf(outputsOf(declaration));
  }

  /** Matrices are by columns, structs and arrays are flat, and a `bool` is 0 or 1. */
  call(given: ArrayLike<number>, results: { [index: number]: number }): number {
    const { inputs, outputs } = this;
    this.#keepViews();
    for (let index = 0; index < inputs.length; index++)
      (inputs[index] === "f" ? this.#floats : this.#ints)[index] = given[index] ?? 0;
    const ending = this.#routine.call();
    this.#keepViews();
    for (let index = 0; index < outputs.length; index++) results[index] = this.output(index);
    return ending;
  }

  /** The last `call` again, but with another value for the float `at`. `output` reads what it gave. */
  callVaried(at: number, value: number): number {
    this.#keepViews();
    const before = this.#floats[at] as number;
    this.#floats[at] = value;
    const ending = this.#routine.call();
    this.#keepViews();
    this.#floats[at] = before;
    return ending;
  }

  /** One number of what the last call gave. */
  output(index: number): number {
    const scalar = this.outputs[index];
    const at = this.inputs.length + index;
    if (scalar === "f") return this.#floats[at] as number;
    return scalar === "u" ? (this.#ints[at] as number) >>> 0 : (this.#ints[at] as number);
  }

  /** A view is emptied whenever the module's memory grows. */
  #keepViews(): void {
    if (this.#floats.length > 0) return;
    const [address, count] = [this.#routine.address(), this.inputs.length + this.outputs.length];
    this.#floats = new Float32Array(this.#memory.buffer, address, count);
    this.#ints = new Int32Array(this.#memory.buffer, address, count);
  }

  /** Those that the last call took. */
  get steps(): number {
    return this.#routine.steps();
  }

  /** The last call's error, or else its undefined results. */
  problems(): Problem[] {
    return JSON.parse(this.#routine.problems());
  }

  /** The last call, step by step, if the routine is traced. */
  run(): Run {
    return JSON.parse(this.#library.run(this.#routine));
  }

  /** Every built-in function that it can lead to, through macros and helpers too. */
  builtIns(): BuiltInCall[] {
    return JSON.parse(this.#library.built_ins(this.declaration.name, this.#overload) ?? "[]");
  }

  free(): void {
    this.#routine.free();
    this.#library.free();
  }
}
