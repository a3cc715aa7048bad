/** The calls that an answer is tried on, with what each must give. Once made, they need no solution. */

import type { Declaration, Slot } from "../../glsl/reports.ts";
import {
  DISCARDED,
  type Interpreter,
  inputsOf,
  outputsOf,
  RETURNED,
  type Routine,
} from "../../glsl/routine.ts";
import type { Case, Coding, Draw } from "../types.ts";
import { outcomeAfter, outcomeOf, withRoutine } from "./calling.ts";
import { Inputs, sizeOf } from "./inputs.ts";

export const SEEDED_CASES = 300;
/** Conditions may refuse all but one in this many of the drawn inputs. */
const MOST_DRAWS_A_CASE = 40;
/** About ten roundings of a 32-bit float: as far as two right answers' inputs can seem to differ. */
const NUDGE = 1e-6;
/** A result that nudges move by more tolerances than this is decided by rounding. */
const MOST_SWAY = 10;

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

/** In characters, to six digits. Printing every number to find out would be a fifth of a first check. */
function lengthOf(value: number): number {
  if (value === 0) return 0.5;
  const whole = Math.floor(Math.log10(Math.abs(value))) + 1;
  let decimals = 6 - whole;
  for (let digits = Math.round(Math.abs(value) * 10 ** decimals); digits % 10 === 0; digits /= 10)
    decimals--;
  return Number(value < 0) + Math.max(1, whole) + (decimals > 0 ? decimals + 1 : 0);
}

/** By how much there is to read in the inputs and the answer. The first `own` were chosen to teach, and count half. */
function simplestFirst(cases: Case[], own: number): Case[] {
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

  constructor(
    readonly exercise: Coding,
    readonly routine: Routine,
  ) {
    this.#draws = exercise.inputs.flat().flatMap((draw) => Array(sizeOf(draw)).fill(draw));
    this.#inputSlots = inputsOf(routine.declaration);
    this.#outputSlots = outputsOf(routine.declaration);
  }

  /** Unset if the solution has no value there. */
  caseOf(inputs: number[]): { case: Case; isTie: boolean } | undefined {
    const { values, isSound } = outcomeOf(this.routine, inputs);
    if (!isSound || !values?.every(Number.isFinite)) return undefined;
    const { outputs } = this.routine;
    const tolerate = (size: number, index: number) =>
      outputs[index] === "f" ? this.exercise.tolerance * Math.max(1, Math.abs(size)) : 0;
    const sizes = sizesIn(this.#outputSlots, values);
    const sway = this.#sway(inputs, values);
    const isTie = sway.some((it, index) => it > MOST_SWAY * tolerate(sizes[index] ?? 0, index));
    const slack = values.map((it, index) => tolerate(it, index) + (isTie ? 0 : (sway[index] ?? 0)));
    return { case: { inputs, accepted: [values], slack }, isTie };
  }

  /** How far each value of the last call moves in all, as each input is nudged up and down. */
  #sway(inputs: number[], values: number[]): Float64Array {
    // A small input's nudge is lost in a sum with a large one, which hides a jump of a whole number.
    const sizes = this.routine.outputs.includes("f")
      ? sizesIn(this.#inputSlots, inputs)
      : inputs.map(() => Math.max(...inputs.map(Math.abs)));
    const [from, sway] = [Float64Array.from(values), new Float64Array(values.length)];
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at] as number;
      const { min, max } = this.#roomOf(at, input);
      const nudge = NUDGE * Math.max(sizes[at] as number, Math.min(1, max - min));
      if (nudge === 0) continue;
      if (input - nudge >= min) this.#addSway(sway, from, at, input - nudge);
      if (input + nudge <= max) this.#addSway(sway, from, at, input + nudge);
    }
    return sway;
  }

  /** These calls are most of a first check, so one that simply returns allocates nothing. */
  #addSway(sway: Float64Array, from: Float64Array, at: number, moved: number): void {
    const { routine } = this;
    const count = routine.outputs.length;
    const ending = routine.callVaried(at, moved);
    const discards = ending === DISCARDED;
    const isSound = ending === RETURNED || outcomeAfter(routine, ending, []).isSound;
    if (!isSound || Number(discards) !== from[count]) return void sway.fill(Infinity);
    for (let index = 0; index < count && !discards; index++) {
      const gap = Math.abs(routine.output(index) - (from[index] as number));
      sway[index] = (sway[index] as number) + (gap < Infinity ? gap / 2 : Infinity);
    }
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
