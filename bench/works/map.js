// Scrolling over three layers of tiles: beside Phaser, and on a small map and a huge one.

import { printRatio, printSides, requireSame } from "../report.js";

/** @param {import("../bench.js").Bench} bench */
export default async function map(bench) {
  const sides = await bench.compare(
    [
      { name: "scrolling-map", scene: "framelab-map" },
      { name: "Phaser TilemapGPULayer", scene: "phaser-map" },
      { name: "64 tiles a side", scene: "framelab-map", options: { size: 64 } },
      { name: "4096 tiles a side", scene: "framelab-map", options: { size: 4096 } },
      { name: "its WebGL calls alone", scene: "framelab-map", options: { callsOnly: true } },
    ],
    60,
  );
  printSides("A scrolling map of three layers, 800 × 520", sides);
  const [ours, phaser, small, huge, bare] = sides;
  if (!ours || !phaser || !small || !huge || !bare) return;
  // Phaser draws one quad a layer, so only the pixels can be compared.
  requireSame("covered", ours, phaser, 0.05);
  requireSame("covered", huge, small, 0.05);
  printRatio("main", ours, phaser, 0.5);
  printRatio("main", bare, phaser);
  printRatio("frame", ours, phaser, 1);
  printRatio("main", huge, small, 1.2);
  printRatio("frame", huge, small, 1.2);
}
