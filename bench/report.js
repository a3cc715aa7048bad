// How the benchmark prints its figures.

import { Failure } from "../scripts/shell.js";

/** @typedef {import("./bench.js").Rounds} Rounds */
/** @typedef {import("./bench.js").Figure} Figure */

/** @type {Record<Figure, string>} */
const NAMES = {
  firstFrame: "first frame",
  build: "build",
  main: "main thread",
  frame: "frame",
  draws: "draws",
  primitives: "primitives",
  covered: "covered",
};

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** @param {number} value */
export const rounded = (value) => String(Number(value.toPrecision(3)));

/** @param {number[]} values in milliseconds */
export function spread(values) {
  return `${rounded(median(values))} ms (${rounded(Math.min(...values))}–${rounded(Math.max(...values))})`;
}

/**
 * @param {string} title
 * @param {string[][]} rows the first is the head
 */
export function printTable(title, rows) {
  const width = (/** @type {number} */ column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => cell.padEnd(width(column))).join("   "),
  );
  console.log(`\n${title}\n${lines.map((line) => `  ${line.trimEnd()}`).join("\n")}`);
}

/**
 * A row of two sides' times, with the most that their ratio should be.
 * @type {(name: string, ours: number[], other: number[], target: number) => string[]}
 */
export function ratioRow(name, ours, other, target) {
  const ratio = median(ours) / median(other);
  const verdict = `${rounded(ratio)}× (at most ${target}×: ${ratio <= target ? "met" : "MISSED"})`;
  return [name, spread(ours), spread(other), verdict];
}

/**
 * @param {string} title
 * @param {Rounds[]} sides
 * @param {Figure[]} times
 */
export function printSides(title, sides, times = ["main", "frame"]) {
  printTable(title, [
    ["", ...times.map((figure) => NAMES[figure]), "draws", "primitives", "covered"],
    ...sides.map((side) => [
      side.name,
      ...times.map((figure) => spread(side.values(figure))),
      String(side.median("draws")),
      String(side.median("primitives")),
      `${rounded(100 * side.median("covered"))} %`,
    ]),
  ]);
}

/**
 * @param {Figure} figure
 * @param {Rounds} ours
 * @param {Rounds} other
 * @param {number} [target] the most that the ratio should be, if it has a target
 */
export function printRatio(figure, ours, other, target) {
  const ratio = ours.median(figure) / other.median(figure);
  const verdict = target
    ? `at most ${target}×: ${ratio <= target ? "met" : "MISSED"}`
    : "no target";
  console.log(
    `  ${NAMES[figure]}, ${ours.name} / ${other.name}: ${ratio.toFixed(2)}× (${verdict})`,
  );
}

/**
 * A comparison of unlike work is worthless, so it stops the run.
 * @param {"primitives" | "covered"} figure
 * @param {Rounds} ours
 * @param {Rounds} other
 * @param {number} tolerance as a share
 */
export function requireSame(figure, ours, other, tolerance) {
  const [one, two] = [ours.median(figure), other.median(figure)];
  if (one > 0 && Math.abs(one - two) <= tolerance * Math.max(one, two)) return;
  throw new Failure(
    `${ours.name} and ${other.name} did not draw the same: ${figure} ${one} and ${two}.`,
  );
}
