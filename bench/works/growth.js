// Each kind of file at its limit, against a tenth as many cells, pixels or triangles.

import { write } from "../../scripts/shell.js";
import { KINDS } from "../large-files.js";
import { median, printTable, rounded, spread } from "../report.js";

const TARGET = 12;
/** Opening this little first pays for loading the readers, which would flatter the ratios. */
const WARM_UP = 1e-4;

/** @typedef {{ milliseconds: number, bytes: number }} Cost */

/**
 * Returns the files' addresses.
 * @param {(typeof KINDS)[number]} kind
 * @param {number} share
 */
function publish(kind, share) {
  return Object.entries(kind.make(share)).map(([name, data]) => {
    write(`build/bench/files/${share}/${name}`, data);
    return `files/${share}/${name}`;
  });
}

/** @type {(large: number[], small: number[]) => string} */
function verdict(large, small) {
  const ratio = median(large) / median(small);
  return `${ratio.toFixed(1)}× ${ratio <= TARGET ? "met" : "MISSED"}`;
}

/** @param {import("../bench.js").Bench} bench */
export default async function growth(bench) {
  const rows = [];
  for (const kind of KINDS.filter(({ link }) => bench.lessons.includes(link))) {
    const [tiny, ...sizes] = [WARM_UP, 0.1, 1].map((share) => publish(kind, share));
    const side = { name: "", scene: "framelab-opening", options: { link: kind.link } };
    /** @type {[Cost[], Cost[]]} */
    const costs = [[], []];
    for (let round = 0; round < bench.rounds; round++)
      for (const [index, paths] of sizes.entries())
        await bench.open(side, async (page) => {
          await page.evaluate(`timeOpening(${JSON.stringify(tiny)})`);
          costs[index]?.push(await page.evaluate(`timeOpening(${JSON.stringify(paths)})`));
        });
    const [small, large] = costs;
    const times = (/** @type {Cost[]} */ list) => list.map(({ milliseconds }) => milliseconds);
    const megabytes = (/** @type {Cost[]} */ list) => list.map(({ bytes }) => bytes / 1e6);
    rows.push([
      kind.name,
      spread(times(large)),
      verdict(times(large), times(small)),
      `${rounded(median(megabytes(large)))} MB`,
      verdict(megabytes(large), megabytes(small)),
    ]);
  }
  printTable(`Opening a file at its limit, and against a tenth of it (at most ${TARGET}×)`, [
    ["", "time", "ratio", "wasm memory", "ratio"],
    ...rows,
  ]);
}
