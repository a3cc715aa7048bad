// Every lesson at its defaults, as the lesson view shows it in a 1280 × 800 window, against `triangle`.

import { read } from "../../scripts/shell.js";
import { median, printTable, rounded, spread } from "../report.js";

/** These may cost ten frames of `triangle`, and the classic lessons five. */
const MODERN = {
  chapters: ["light", "shapes", "rays", "own"],
  lessons: ["shaders", "rasteriser", "depth-buffer", "anti-aliasing"],
};

/** @param {import("../bench.js").Bench} bench */
export default async function frames(bench) {
  /** @type {(link: string, scene?: string, count?: number) => Promise<import("../probe.js").Measured[]>} */
  const measure = async (link, scene = "framelab-redrawn", count = Math.min(bench.rounds, 3)) => {
    const options = { link, width: 1200, height: 750, ui: "controls" };
    const rounds = [];
    while (rounds.length < count) rounds.push(await bench.run({ name: "", scene, options }, 9));
    return rounds;
  };
  const timeOf = (/** @type {{ frame: number }[]} */ rounds) =>
    median(rounds.map((it) => it.frame));

  // Every ratio rests on `triangle`, so it is measured all through the run.
  const triangles = await measure("triangle");
  const lessons = [];
  for (const [index, id] of bench.lessons.entries()) {
    lessons.push({ id, rounds: await measure(id) });
    if (index % 4 === 3) triangles.push(...(await measure("triangle", undefined, 1)));
  }
  const unit = timeOf(triangles);

  /** @type {{ id: string, chapter: string }[]} */
  const catalog = JSON.parse(read(`${bench.site}/catalog.json`));
  const rows = [];
  for (const { id, rounds } of lessons.sort((a, b) => timeOf(b.rounds) - timeOf(a.rounds))) {
    const chapter = catalog.find((lesson) => lesson.id === id)?.chapter ?? "";
    const target = MODERN.chapters.includes(chapter) || MODERN.lessons.includes(id) ? 10 : 5;
    const ratio = timeOf(rounds) / unit;
    const unshaded = ratio > target && timeOf(await measure(id, "framelab-unshaded")) / unit;
    rows.push([
      id,
      spread(rounds.map(({ frame }) => frame)),
      spread(rounds.map(({ main }) => main)),
      `${rounded(ratio)}× (at most ${target}×: ${unshaded ? "MISSED" : "met"})`,
      unshaded ? `${rounded(unshaded)}×` : "",
    ]);
  }
  printTable(`Every lesson at its defaults, against \`triangle\` at ${rounded(unit)} ms`, [
    ["", "frame", "main thread", "ratio", "with empty fragment shaders"],
    ...rows,
  ]);
}
