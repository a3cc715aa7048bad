// Checks, by their pictures, that the sides of a work draw the same.

import { PNG } from "pngjs";
import { Failure } from "../scripts/shell.js";

/** @typedef {import("./bench.js").Side} Side */
/** @typedef {{ x: number, y: number, width: number, height: number }} Area */

/**
 * Stops the run unless `count` things change about as many pixels on every side. The sides'
 * backgrounds may differ.
 * @param {import("./bench.js").Bench} bench
 * @param {(count: number) => Side[]} sidesOf
 * @param {{ count: number, width: number, height: number, tolerance: number }} check
 */
export async function requireSamePixels(bench, sidesOf, { count, width, height, tolerance }) {
  const picture = (/** @type {Side} */ side) =>
    pictureOf(bench, side, { x: 0, y: 0, width, height });
  const changed = [];
  for (const [index, side] of sidesOf(count).entries()) {
    const [full, bare] = [await picture(side), await picture(sidesOf(1)[index] ?? side)];
    changed.push(countDiffering(full, bare, 8));
  }
  console.log(`  pixels that ${count} of them change: ${changed.join(", ")}`);
  if (Math.min(...changed) <= (1 - tolerance) * Math.max(...changed))
    throw new Failure("The sides did not draw the same.");
}

/**
 * Stops the run unless every side's canvas looks as the first's does, within `area`.
 * @param {import("./bench.js").Bench} bench
 * @param {Side[]} sides
 * @param {{ area: Area, levels: number, tolerance: number }} check how far a pixel may be off, and
 *   the share that may be further
 */
export async function requireSamePicture(bench, sides, { area, levels, tolerance }) {
  /** @type {Buffer | undefined} */
  let first;
  for (const side of sides) {
    const picture = await pictureOf(bench, side, area);
    first ??= picture;
    if (new Set(first).size < 100) throw new Failure(`${side.name} draws next to nothing.`);
    const share = countDiffering(first, picture, levels) / (area.width * area.height);
    if (share > tolerance)
      throw new Failure(`${side.name} draws another picture: ${share} of its pixels differ.`);
  }
}

/**
 * Without the words and handles that a lesson lays over its canvas.
 * @param {import("./bench.js").Bench} bench
 * @param {Side} side
 * @param {Area} clip
 */
function pictureOf(bench, side, clip) {
  return bench.open(side, async (page) => {
    await page.evaluate("measure(1)");
    const style = ".labels, .handles { display: none }";
    return PNG.sync.read(await page.screenshot({ clip, style, timeout: 0 })).data;
  });
}

/** @type {(one: Buffer, other: Buffer, levels: number) => number} */
function countDiffering(one, other, levels) {
  const differs = (/** @type {number} */ at) =>
    Math.abs((one[at] ?? 0) - (other[at] ?? 0)) > levels;
  let pixels = 0;
  for (let at = 0; at < one.length; at += 4) pixels += Number([at, at + 1, at + 2].some(differs));
  return pixels;
}
