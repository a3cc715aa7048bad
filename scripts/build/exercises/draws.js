// An exercise's `inputs`: how the numbers of each parameter are drawn.

import { Mistake } from "../mistakes.js";

/** @typedef {import("../../../www/exercises/types.ts").Draw} Draw */

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e-?\d+)?`;
const RANGE = new RegExp(`^(${NUMBER}) *\\.\\. *(${NUMBER})(?: by (${NUMBER}))?$`);

/**
 * All the numbers of a text such as `vec2(1, 0.5), true`.
 * @param {string} text
 */
export function numbersIn(text) {
  const words = text.replace(/[A-Za-z_]\w*(?=\()/g, "").split(/[\s,()|]+/);
  return words.filter(Boolean).map((word) => {
    const number = word === "true" ? 1 : word === "false" ? 0 : Number(word);
    if (!Number.isFinite(number)) throw new Mistake(`"${word}" is not a number.`);
    return number;
  });
}

/**
 * @param {string} text
 * @param {string} scalars the letters of the numbers that are still to be drawn
 * @returns {Draw}
 */
function drawOf(text, scalars) {
  const [, kind, written] = /^(unit|rotation)(?: ([234]))?$/.exec(text) ?? [];
  if (kind === "unit" || kind === "rotation") {
    const size = Number(written ?? (kind === "unit" ? scalars.length : Math.sqrt(scalars.length)));
    if (![2, 3, 4].includes(size) || !scalars.startsWith("f".repeat(size)))
      throw new Mistake(`"${text}" needs a ${kind === "unit" ? "vector" : "matrix"} of floats.`);
    return { kind, size };
  }
  const isWhole = scalars[0] !== "f";
  const [, ...limits] = RANGE.exec(text) ?? [];
  if (limits.length === 0 && !new RegExp(`^((${NUMBER}|true|false)( *\\| *(?!$)|$))+$`).test(text))
    throw new Mistake(`"${text}" is none of: 0..1, 0..8 by 2, 1 | 2 | 4, unit, rotation.`);
  const values = limits.length > 0 ? limits.filter(Boolean).map(Number) : numbersIn(text);
  if (isWhole && !values.every(Number.isInteger))
    throw new Mistake(`"${text}" is for a whole number, and has a fraction.`);
  if (limits.length === 0) return { kind: "among", values };
  const [min = 0, max = 0, step = isWhole ? 1 : undefined] = values;
  if (min >= max || (step ?? 1) <= 0) throw new Mistake(`"${text}" must go upwards.`);
  return { kind: "range", min, max, step };
}

/**
 * One text serves all of a parameter's numbers, and a list gives them in turn.
 * @param {import("./fields.js").Field} field
 * @param {import("../../../www/glsl/reports.ts").Slot} parameter
 * @param {(draw: Draw) => number} sizeOf
 */
export function drawsOf(field, { name, typeName, scalars }, sizeOf) {
  /** @type {Draw[]} */
  const draws = [];
  if (!field.exists && /^b+$/.test(scalars))
    return [...scalars].map((scalar) => drawOf("0 | 1", scalar));
  if (!field.exists) {
    const unit = typeName.startsWith("vec") ? `, or for a direction { ${name}: unit }` : "";
    field.fail(
      `"inputs" must say what to try for ${typeName} ${name}, as in { ${name}: 0..1 }${unit}.`,
    );
    return [];
  }
  const { items } = field;
  let [count, index] = [0, 0];
  while (index < items.length || (items.length === 1 && count < scalars.length)) {
    const draw = items[index++ % items.length]?.read((text) => drawOf(text, scalars.slice(count)));
    if (!draw) return [];
    draws.push(draw);
    count += sizeOf(draw);
  }
  if (count !== scalars.length)
    field.fail(
      `inputs gives ${count} numbers for ${typeName} ${name}, and it has ${scalars.length}.`,
    );
  return draws;
}
