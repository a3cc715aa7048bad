/** Checks a number or a choice, for `predict`. */

import type { Prediction, Verdict } from "../types.ts";
import { type Context, knownMistake, unreadable } from "./context.ts";

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** As people type one: `−0.5`, `3/4`, `1,024`, `0,75`, or in full-width digits. NaN if it is none. */
export function numberIn(typed: string): number {
  const plain = typed.normalize("NFKC").replace(/[−–]/g, "-").replace("。", ".").replace("⁄", "/");
  const [above = Number.NaN, below = 1, ...more] = plain.split("/").map((part) => {
    const isGrouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(part.trim());
    const digits = part.trim().replaceAll(",", isGrouped ? "" : ".");
    return DECIMAL.test(digits) ? Number(digits) : Number.NaN;
  });
  return more.length > 0 ? Number.NaN : above / below;
}

export function checkPrediction({ say }: Context, exercise: Prediction, answer: unknown): Verdict {
  const { choices, tolerance } = exercise;
  const typed = typeof answer === "string" || typeof answer === "number" ? `${answer}`.trim() : "";
  const ids = choices?.map(({ id }) => id);
  if (ids && !ids.includes(typed))
    return unreadable(say("check.notChoice", { choices: ids.join(", ") }));
  const [, digits = typed, unit] = /^(.*?)([%％°])$/.exec(typed) ?? [];
  const number = numberIn(digits);
  // 25% is 25 to a question that asks for a percentage, and 0.25 to one that asks for a share.
  const readings =
    unit && unit !== "°" ? [number / 100, ...(Math.abs(number) >= 1 ? [number] : [])] : [number];
  if (!ids && !Number.isFinite(number)) return unreadable(say("check.notNumber"));
  // The hair's breadth keeps an answer that is exactly at the limit within it.
  const is = (value: number | string) =>
    ids
      ? typed === value
      : readings.some((it) => Math.abs(it - Number(value)) <= tolerance * (1 + 1e-9));
  if (is(exercise.answer)) return { passed: true };
  const mistake = exercise.mistakes.find(({ like }) => is(like));
  return { passed: false, message: say("check.wrongPrediction"), ...knownMistake(mistake) };
}
