/** The calls that an answer is tried on, with what each must give. Once made, they need no solution. */

import type { Declaration, Slot } from "../../glsl/reports.ts";
import { type Interpreter, inputsOf, outputsOf, RETURNED, type Routine } from "../../glsl/routine.ts";
import type { Coding, Draw } from "../types.ts";
import { outcomeOf, withRoutine } from "./calling.ts";
import { Inputs, sizeOf } from "./inputs.ts";

export const SEEDED_CASES = 300;
/** Conditions may refuse all but one in this many of the drawn inputs. */
const MOST_DRAWS_A_CASE = 40;
/** About ten roundings of a 32-bit float: as far as two right answers' inputs can seem to differ. */
const NUDGE = 1e-6;
/** A result that nudges move by more tolerances than this is decided by rounding. */
const MOST_SWAY = 10;

export interface Case {
  inputs: number[];
  /** The solution's values, and then any that are as right. */
  accepted: number[][];
  /** How far each value may be off. */
  slack: number[];
}

export interface Cases {
  declaration: Declaration;
  /** The simplest first. */
  cases: Case[];
  /** Those that were drawn and left out, since right answers may differ on them. */
  ties: Case[];
  /** Of the author's own, those for which the solution has no value. */
  faulty: number[][];
}

export function isClose(got: number[], wanted: number[], slack: number[]): boolean {
  return wanted.every((value, index) => Math.abs((got[index] ?? 0) - value) <= (slack[index] ?? 0));
}

export function makeCases(
  interpreter: Interpreter,
  exercise: Coding,
  seed: number,
  count = SEEDED_CASES,
): Cases {
  const drawn = (use: (prepare?: Routine) => Cases) =>
    exercise.prepare
      ? withRoutine(interpreter, exercise, [exercise.prepare, "prepare"], use)
      : use();
  const made = withRoutine(interpreter, exercise, [exercise.solution, exercise.function], (right) =>
    drawn((prepare) => gather(new Solution(exercise, right), prepare, seed, count)),
  );
  const size = made.declaration.result.scalars.length;
  for (const source of exercise.also)
    withRoutine(interpreter, exercise, [source, "also"], (also) => {
      for (const { inputs, accepted } of [...made.cases, ...made.ties]) {
        const other = [...(accepted[0] ?? [])];
        also.call([...inputs, ...other.slice(0, size)], other);
        accepted.push(other);
      }
    });
  return made;
}

function gather(solution: Solution, prepare: Routine | undefined, seed: number, count: number) {
  const { exercise, routine } = solution;
  const made: Cases = { declaration: routine.declaration, cases: [], ties: [], faulty: [] };
  for (const inputs of exercise.cases) {
    const found = solution.caseOf(inputs);
    if (found) made.cases.push(found.case);
    else made.faulty.push(inputs);
  }
  const own = made.cases.length;
  const source = new Inputs(exercise.inputs.flat(), seed);
  for (let left = count * MOST_DRAWS_A_CASE; left > 0 && made.cases.length < own + count; left--) {
    const drawn = source.next();
    const [willDo, ...inputs] = prepare ? (outcomeOf(prepare, drawn).values ?? []) : [1, ...drawn];
    const found = willDo ? solution.caseOf(inputs.slice(0, drawn.length)) : undefined;
    if (found) made[found.isTie ? "ties" : "cases"].push(found.case);
  }
  return { ...made, cases: simplestFirst(made.cases, own), ties: simplestFirst(made.ties, 0) };
}

/** By how much there is to read in the inputs and the answer. The first `own` were chosen to teach, and count half. */
function simplestFirst(cases: Case[], own: number): Case[] {
  const lengthOf = (value: number) => (value === 0 ? 0.5 : `${+value.toPrecision(6)}`.length);
  const sum = (values: number[] = []) => values.reduce((sum, value) => sum + lengthOf(value), 0);
  const weighed = cases.map((it, index) => ({
    it,
    weight: (sum(it.inputs) + sum(it.accepted[0]) / 2) / (index < own ? 2 : 1),
  }));
  return weighed.sort((a, b) => a.weight - b.weight).map(({ it }) => it);
}

/** For each number, the greatest size among those of its slot. */
function sizesIn(slots: Slot[], values: number[]): number[] {
  const sizes: number[] = [];
  for (const { scalars } of slots) {
    const end = sizes.length + scalars.length;
    let most = 0;
    for (let at = sizes.length; at < end; at++) most = Math.max(most, Math.abs(values[at] ?? 0));
    while (sizes.length < end) sizes.push(most);
  }
  return sizes;
}

class Solution {
  /** That of each number that goes in. */
  readonly #draws: Draw[];
  readonly #inputSlots: Slot[];
  readonly #outputSlots: Slot[];
  /** The values of the last nudged call. Those calls are most of a first check, so they share it. */
  readonly #near: Float64Array;

  constructor(
    readonly exercise: Coding,
    readonly routine: Routine,
  ) {
    this.#draws = exercise.inputs.flat().flatMap((draw) => Array(sizeOf(draw)).fill(draw));
    this.#inputSlots = inputsOf(routine.declaration);
    this.#outputSlots = outputsOf(routine.declaration);
    this.#near = new Float64Array(routine.outputs.length + 1);
  }

  /** Unset if the solution has no value there. */
  caseOf(inputs: number[]): { case: Case; isTie: boolean } | undefined {
    const values = this.#valuesAt(inputs);
    if (!values) return undefined;
    const { outputs } = this.routine;
    const tolerate = (size: number, index: number) =>
      outputs[index] === "f" ? this.exercise.tolerance * Math.max(1, Math.abs(size)) : 0;
    const sizes = sizesIn(this.#outputSlots, values);
    const sway = this.#sway(inputs, values);
    const isTie = sway.some((it, index) => it > MOST_SWAY * tolerate(sizes[index] ?? 0, index));
    const slack = values.map((it, index) => tolerate(it, index) + (isTie ? 0 : (sway[index] ?? 0)));
    return { case: { inputs, accepted: [values], slack }, isTie };
  }

  #valuesAt(inputs: number[]): number[] | undefined {
    const { values, isSound } = outcomeOf(this.routine, inputs);
    return isSound && values?.every(Number.isFinite) ? values : undefined;
  }

  /** How far each value moves in all, as each input is nudged up and down. */
  #sway(inputs: number[], values: number[]): Float64Array {
    const sizes = sizesIn(this.#inputSlots, inputs);
    const sway = new Float64Array(values.length);
    const nudged = [...inputs];
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at] ?? 0;
      const { min, max } = this.#roomOf(at, input);
      const nudge = NUDGE * Math.max(sizes[at] ?? 0, Math.min(1, max - min));
      for (let side = -1; side <= 1 && nudge > 0; side += 2) {
        const moved = input + side * nudge;
        if (moved < min || moved > max) continue;
        nudged[at] = moved;
        // A call that ends in any other way is rare, and needs a closer look.
        const isPlain = this.routine.call(nudged, this.#near) === RETURNED;
        const near = isPlain ? this.#near : this.#valuesAt(nudged);
        for (let index = 0; index < sway.length; index++) {
          const gap = Math.abs((near?.[index] ?? Infinity) - (values[index] ?? 0));
          if (!(gap < Infinity)) return sway.fill(Infinity);
          sway[index] = (sway[index] ?? 0) + gap / 2;
        }
      }
      nudged[at] = input;
    }
    return sway;
  }

  /** Whole numbers, steps and listed values are exact, and have none. */
  #roomOf(at: number, input: number): { min: number; max: number } {
    const draw = this.#draws[at];
    const isExact = draw?.kind === "among" || (draw?.kind === "range" && draw.step);
    if (isExact || this.routine.inputs[at] !== "f") return { min: input, max: input };
    const isInRange = draw?.kind === "range" && input >= draw.min && input <= draw.max;
    return isInRange ? draw : { min: -Infinity, max: Infinity };
  }
}
