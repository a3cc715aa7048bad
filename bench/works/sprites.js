// `sprite-batch` beside the same sprites in the engines, and then with its diagrams as well.

import { printRatio, printSides, requireSame } from "../report.js";

/** @param {number} count */
export function sidesOf(count) {
  const link = `sprite-batch?size=1&count=${count}`;
  return [
    { name: "sprite-batch", scene: "framelab", options: { link: `${link}&guides=0` } },
    { name: "PixiJS sprites", scene: "pixi-sprites", options: { count } },
    { name: "three.js sprites", scene: "three-sprites", options: { count } },
    { name: "sprite-batch with diagrams", scene: "framelab", options: { link } },
  ];
}

/** @param {import("../bench.js").Bench} bench */
export default async function sprites(bench) {
  const moving = sidesOf(100_000).filter(({ scene }) => scene !== "three-sprites");
  const sides = await bench.compare(moving, 21);
  const [ours, pixi, whole] = sides;
  if (!ours || !pixi || !whole) return;
  printSides("100,000 sprites", sides);
  requireSame("primitives", ours, pixi, 0);
  requireSame("covered", ours, pixi, 0.05);
  printRatio("main", ours, pixi, 0.25);
  printRatio("frame", ours, pixi, 1);
  printRatio("main", whole, pixi);
  printRatio("frame", whole, pixi);
}
