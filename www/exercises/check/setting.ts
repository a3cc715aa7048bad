/** Checks the lesson's parameters, for `set`. */

import { shorten } from "../../links/link.ts";
import type { Read, Setting, Verdict } from "../types.ts";
import { outcomeOf, withRoutine } from "./calling.ts";
import { type Context, knownMistake, unreadable } from "./context.ts";

/** The numbers that a goal is given for a parameter. Unset if it cannot have this value. */
export function numbersOf(read: Read, written: string): number[] | undefined {
  const { kind, choices, min = -Infinity, max = Infinity } = read;
  const text = written.trim().toLowerCase();
  if (kind === "bool") return /^(0|1|false|true)$/.test(text) ? [+/1|true/.test(text)] : undefined;
  if (kind === "choice") {
    const index = choices.findIndex((choice) => choice.toLowerCase() === text);
    return index < 0 ? undefined : [index];
  }
  if (kind === "color")
    return /^#?(..)(..)(..)$/
      .exec(/^#?[\da-f]{6}$/.test(text) ? text : "")
      ?.slice(1)
      .map((pair) => Number.parseInt(pair, 16) / 255);
  const numbers = text.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  // A camera's range is that of its distance alone.
  const ranged = kind === "camera" ? numbers.slice(2) : numbers;
  const isValid =
    numbers.length === read.default.split(",").length &&
    numbers.every(kind === "int" ? Number.isInteger : Number.isFinite) &&
    ranged.every((number) => number >= min && number <= max);
  return isValid ? numbers : undefined;
}

export function checkSetting(context: Context, exercise: Setting, query: unknown): Verdict {
  const { say, interpreter } = context;
  if (typeof query !== "string") return unreadable(say("check.notQuery"));
  const pairs = [...new URLSearchParams(query)];
  const given = new Map(pairs.map(([name, text]) => [name.trim().toLowerCase(), text]));
  const inputs: number[] = [];
  for (const read of exercise.reads) {
    const text = given.get(read.name.toLowerCase()) ?? read.default;
    const numbers = numbersOf(read, text);
    if (!numbers)
      return unreadable(say("check.badValue", { name: read.name, value: shorten(text) }));
    inputs.push(...numbers);
  }
  const holds = (condition: string) =>
    withRoutine(interpreter, { given: [] }, [condition, "goal"], (goal) => {
      const { values, isSound } = outcomeOf(goal, inputs);
      return isSound && values?.[0] === 1;
    });
  if (holds(exercise.goal)) return { passed: true };
  const mistake = exercise.mistakes.find(({ like }) => holds(like));
  return { passed: false, message: say("check.wrongSetting"), ...knownMistake(mistake) };
}
