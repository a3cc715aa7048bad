// The data of a `predict` exercise.

import { Mistake, unknown } from "../mistakes.js";
import { oneOf, positive } from "./fields.js";

export const PREDICTION_KEYS = ["answer", "tolerance", "reveal", "readout"];

/**
 * Half of the last digit that is written, and no more than that of two decimals.
 * @param {string} answer
 */
const usualTolerance = (answer) =>
  Number(`5e-${Math.max(2, answer.split(".")[1]?.length ?? 0) + 1}`);

/**
 * @param {import("../pictures.js").Pictures} pictures
 * @param {import("../../../www/types.ts").SectionState} state
 * @param {string} path such as `f` or `first.x`
 */
function readoutAt(pictures, { params, tick }, path) {
  const { readouts } = pictures.frame(params, tick);
  const [name = "", part] = path.split(".");
  const whole = readouts[name];
  const value = Array.isArray(whole) ? whole["xyzw".indexOf(part ?? "?")] : whole;
  if (value === undefined) throw unknown("read-out", path, Object.keys(readouts));
  return Number(value);
}

/**
 * @param {import("./fields.js").Field} block
 * @param {import("./exercises.js").Scene} scene
 * @param {import("../../../www/types.ts").SectionState} reveal
 * @returns {import("./exercises.js").Data | undefined}
 */
export function readPrediction(block, { pictures, tools }, reveal) {
  const choices = block.get("choices").named.map(({ name }) => name);
  const numberOf = (/** @type {string} */ text) => {
    if (Number.isFinite(tools.numberIn(text))) return tools.numberIn(text);
    throw new Mistake(`"${text}" is not a number, and there are no choices.`);
  };
  /** @type {(text: string) => number | string} */
  const valueIn = choices.length > 0 ? oneOf("choice", choices) : numberOf;
  if (choices.length === 1) block.get("choices").fail("There must be at least two choices.");
  const answer = block.get("answer").need(valueIn);
  const likes = block.get("mistakes").entries.map((entry) => {
    return entry.isTable ? entry.get("like").need(valueIn) : entry.read(() => valueIn(entry.name));
  });
  const tolerance =
    block.get("tolerance").read(positive) ?? block.get("answer").read(usualTolerance);
  if (answer === undefined || tolerance === undefined) return undefined;
  block.get("readout").read((path) => {
    const shown = readoutAt(pictures, reveal, path);
    if (!(Math.abs(shown - Number(answer)) <= tolerance))
      throw new Mistake(`The answer is ${answer}, but the lesson's ${path} is then ${shown}.`);
  });
  const samples = { right: [], wrong: [] };
  return { data: { kind: "predict", answer, tolerance, reveal }, likes, samples };
}
