/** Checks source, for `write` and `fix`. */

import { sentenceOf } from "../../glsl/problems.ts";
import type { Declaration, Problem } from "../../glsl/reports.ts";
import { GlslError, inputsOf, outputsOf, type Routine } from "../../glsl/routine.ts";
import { fill } from "../../words/template.ts";
import type { Case, Coding, Value, Verdict } from "../types.ts";
import { type Outcome, outcomeOf, routineOf, withRoutine } from "./calling.ts";
import { isClose } from "./cases.ts";
import { type Context, knownMistake, unreadable } from "./context.ts";
import { literals, shortest } from "./literals.ts";
import { numbersOf } from "./setting.ts";

const LONGEST_SOURCE = 50_000;
/** A known mistake has boundaries of its own, so an answer that makes it may differ on a few cases. */
const LEAST_LIKENESS = 0.95;

function isRight({ values, isSound }: Outcome, { accepted, slack }: Case): boolean {
  return isSound && accepted.some((wanted) => values && isClose(values, wanted, slack));
}

/** One exercise with its cases, ready for any number of answers. */
export class Trial {
  /** What each known mistake gives on each case, once an answer has failed. */
  #mistaken?: Outcome[][];

  constructor(
    readonly context: Context,
    readonly exercise: Coding,
    readonly declaration: Declaration,
    readonly cases: Case[],
  ) {}

  check(source: unknown): Verdict {
    const { context, exercise, declaration: like } = this;
    const { say, interpreter } = context;
    if (typeof source !== "string") return unreadable(say("check.notSource"));
    if (source.length > LONGEST_SOURCE)
      return unreadable(say("check.tooLong", { limit: LONGEST_SOURCE }));
    let routine: Routine | undefined;
    try {
      routine = routineOf(interpreter, exercise, source, exercise.function, { like });
      if (!routine) return unreadable(say("check.noFunction", { signature: exercise.signature }));
      return this.#refusal(routine) ?? this.#run(routine);
    } catch (error) {
      if (!(error instanceof GlslError)) throw error;
      return { ...unreadable(this.#explain(error.problem)), ...placeOf(error.problem) };
    } finally {
      routine?.free();
    }
  }

  #explain(problem: Problem): string {
    return sentenceOf(problem, this.context.say, this.context.language);
  }

  #refusal(routine: Routine): Verdict | undefined {
    const { refuse } = this.exercise;
    const call = refuse.length > 0 && routine.builtIns().find(({ name }) => refuse.includes(name));
    if (!call) return undefined;
    const message = this.context.say("check.refused", { name: call.name });
    return { passed: false, message, ...placeOf(call) };
  }

  #run(routine: Routine): Verdict {
    const { cases } = this;
    const outcomes: Outcome[] = [];
    let [first, failed, mostSteps]: [Verdict | undefined, number, number] = [undefined, 0, 0];
    for (const each of cases) {
      const outcome = outcomeOf(routine, each.inputs);
      if (!outcome.values) return this.#failure(each, outcome);
      outcomes.push(outcome);
      mostSteps = Math.max(mostSteps, routine.steps);
      if (isRight(outcome, each)) continue;
      first ??= this.#failure(each, outcome);
      failed++;
    }
    const ran = { cases: cases.length, failed, mostSteps };
    if (!first) return { passed: true, ran };
    return { ...first, ...knownMistake(this.#mistakeLike(outcomes)), ran };
  }

  get mistaken(): Outcome[][] {
    const { context, exercise, cases } = this;
    this.#mistaken ??=
      exercise.secret?.mistaken ??
      exercise.mistakes.map(({ like }) =>
        withRoutine(context.interpreter, exercise, [like, exercise.function], (routine) =>
          cases.map(({ inputs }) => outcomeOf(routine, inputs)),
        ),
      );
    return this.#mistaken;
  }

  /** The one that goes wrong where the answer does, and in the same way. */
  #mistakeLike(outcomes: Outcome[]) {
    const { exercise, cases } = this;
    const index = this.mistaken.findIndex((mistaken) => {
      let [wrong, alike] = [0, 0];
      cases.forEach((each, at) => {
        const [ours, theirs] = [outcomes[at], mistaken[at]] as [Outcome, Outcome];
        if (isRight(ours, each) && isRight(theirs, each)) return;
        wrong++;
        alike += Number(this.#areAlike(ours, theirs, each));
      });
      return alike >= LEAST_LIKENESS * wrong;
    });
    return exercise.mistakes[index];
  }

  #areAlike(ours: Outcome, theirs: Outcome, { slack }: Case): boolean {
    if (ours.isSound !== theirs.isSound) return false;
    return (theirs.values ?? []).every((value, index) => {
      const [own = 0, room = 0] = [ours.values?.[index], slack[index]];
      const widened = room && room + this.exercise.tolerance * Math.abs(value);
      return Number.isFinite(value) ? Math.abs(own - value) <= widened : !Number.isFinite(own);
    });
  }

  #failure(each: Case, { values, problem }: Outcome): Verdict {
    const { say } = this.context;
    const { inputs, accepted, slack } = each;
    const [wanted = []] = accepted;
    const call = this.#callOf(inputs);
    const [expected, got] = [this.#show(wanted), values ? this.#show(values) : ""];
    const isWrong = values && !accepted.some((it) => isClose(values, it, slack));
    const sentences = [
      problem && this.#explain(problem),
      isWrong ? say("check.differs", { call, got, expected }) : say("check.during", { call }),
    ];
    return {
      passed: false,
      message: sentences.filter(Boolean).join(" "),
      ...(problem && placeOf(problem)),
      failure: { call, expected: this.#plain(wanted), got: values ? this.#plain(values) : null },
      shown: { expected, got, inputs, params: this.#pictureOf(inputs) },
    };
  }

  #callOf(inputs: number[]): string {
    const { declaration, exercise } = this;
    const given = literals(inputsOf(declaration), inputs, exercise.given);
    const all = declaration.parameters.map((it) =>
      it.direction === "out" ? it.name : given.shift(),
    );
    return `${declaration.name}(${all.join(", ")})`;
  }

  #show(values: number[]): string {
    if (values.at(-1)) return "discard";
    const slots = outputsOf(this.declaration);
    const texts = literals(slots, values, this.exercise.given, 6);
    const named = slots.map(({ name }, index) => (name ? `${name} = ` : "") + texts[index]);
    return named.join(", ") || "return";
  }

  /** Of a function with no outputs, all that can be told is whether it discards. */
  #plain(values: number[]): Value {
    const scalars = outputsOf(this.declaration).flatMap(({ scalars }) => [...scalars]);
    const all = (scalars.length > 0 ? scalars : ["b"]).map((scalar, index) => {
      const value = values[index] ?? 0;
      return scalar === "b" ? value !== 0 : value + 0;
    });
    return all.length === 1 ? (all[0] ?? 0) : all;
  }

  /** Empty if the lesson's controls cannot reach this call. */
  #pictureOf(inputs: number[]): Record<string, string> {
    const { context, exercise } = this;
    if (!exercise.picture) return {};
    const { source, params } = exercise.picture;
    const { values = [] } = withRoutine(context.interpreter, exercise, [source, "picture"], (it) =>
      outcomeOf(it, inputs),
    );
    const numberAt = (index: string) => String(shortest(values[Number(index)] ?? 0, 6));
    const filled = params.map((read) => ({ read, text: fill(read.template, numberAt) }));
    if (!filled.every(({ read, text }) => numbersOf(read, text))) return {};
    return Object.fromEntries(filled.map(({ read, text }) => [read.name, text]));
  }
}

/** A place in the given code is none in the answer. */
function placeOf({ path, line, column }: { path?: string; line: number; column?: number }) {
  return path === "answer" ? { line, ...(column && { column }) } : {};
}
