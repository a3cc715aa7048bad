// The terrain lesson with a height map of 1025 × 1025, beside the same scene in three.js.

import { PNG } from "pngjs";
import { read, write } from "../../scripts/shell.js";
import { requireSamePicture } from "../pixels.js";
import { printRatio, printSides, requireSame } from "../report.js";
import { greys, SIDE } from "../scenes/hills.js";

/** Both sides shade their fragments with the lesson's own code. @type {(path: string) => string} */
const shader = (path) =>
  read(`shaders/${path}`)
    .replace(/^#version .*/, "")
    .replace(/#include "(.*)"/g, (_, included) => shader(included));

/** @param {import("../bench.js").Bench} bench */
export default async function terrain(bench) {
  const png = Object.assign(new PNG({ width: SIDE, height: SIDE }), {
    data: Buffer.from(greys().buffer),
  });
  const file = PNG.sync.write(png, { bitDepth: 16, colorType: 0, inputColorType: 0 });
  write("build/bench/hills.png", file);

  const names = ["terrain/terrain.frag", "terrain/sea.frag", "stage/sky.frag"];
  const both = [
    { name: "terrain", scene: "framelab-terrain" },
    { name: "three.js terrain", scene: "three-terrain", options: names.map(shader) },
  ];
  const sides = await bench.compare(both, 3);
  printSides("Terrain, 1025 × 1025", sides, ["build", "main", "frame"]);
  const [ours, three] = sides;
  if (!ours || !three) return;
  // The lesson draws its diagrams as well.
  requireSame("primitives", ours, three, 0.005);
  // They fill the left of its canvas. The peer's grass and rock have another grain.
  const area = { x: 240, y: 0, width: 560, height: 600 };
  await requireSamePicture(bench, both, { area, levels: 32, tolerance: 0.02 });
  printRatio("build", ours, three, 0.5);
  printRatio("frame", ours, three, 1);
}
