// `sprite-batch` beside the same sprites in the engines, and then with its diagrams as well.

import { requireSamePixels } from "../pixels.js";
import { printRatio, printSides, requireSame } from "../report.js";
import { FIELD } from "../scenes/swarm.js";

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

/** With few enough that each shows. @param {import("../bench.js").Bench} bench */
export function requireSameSprites(bench) {
  const alike = (/** @type {number} */ count) => sidesOf(count).slice(0, 3);
  return requireSamePixels(bench, alike, { count: 1000, ...FIELD, tolerance: 0.03 });
}

/** @param {import("../bench.js").Bench} bench */
export default async function sprites(bench) {
  // While it plays, the lesson always writes its timings over the picture. So the side that is to
  // match the peer's scene is stepped, and the whole lesson is played.
  const moving = sidesOf(100_000)
    .filter(({ scene }) => scene !== "three-sprites")
    .map((side) => (side.name.includes("diagrams") ? { ...side, scene: "framelab-played" } : side));
  const sides = await bench.compare(moving, 21);
  const [ours, pixi, whole] = sides;
  if (!ours || !pixi || !whole) return;
  printSides("100,000 sprites", sides);
  requireSame("primitives", ours, pixi, 0);
  printRatio("main", ours, pixi, 0.25);
  printRatio("frame", ours, pixi, 1);
  printRatio("main", whole, pixi, 0.25);
  printRatio("frame", whole, pixi);
  await requireSameSprites(bench);
}
