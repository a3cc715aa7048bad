// From the start of a navigation, with an empty cache, until the first frame is finished.

import { write } from "../../scripts/shell.js";
import { requireSamePicture } from "../pixels.js";
import { printRatio, printSides, requireSame } from "../report.js";
import { requireSameSprites, sidesOf } from "./sprites.js";

/** A page load is short and varies much, so each round has several. */
const LOADS_A_ROUND = 4;

/** @typedef {import("../bench.js").Rounds} Rounds */

/** @param {import("../bench.js").Bench} bench */
export default async function firstFrame(bench) {
  const options = { link: "triangle" };
  const recorded = await bench.open({ name: "", scene: "framelab-recorded", options }, (page) =>
    page.evaluate("measure(1).then(() => JSON.stringify(recorded))"),
  );
  write("build/bench/recorded.json", String(recorded));
  const same = [
    { name: "triangle", scene: "framelab-redrawn", options },
    { name: "PixiJS, the same frame", scene: "pixi-replay" },
    { name: "three.js, the same frame", scene: "three-replay" },
  ];
  const area = { x: 0, y: 0, width: 800, height: 600 };
  await requireSamePicture(bench, same, { area, levels: 8, tolerance: 0.005 });
  const bare = [
    { name: "PixiJS, one bare triangle", scene: "pixi-triangle" },
    { name: "three.js, one bare triangle", scene: "three-triangle" },
  ];
  const triangles = await bench.compare([...same, ...bare], 1, LOADS_A_ROUND);
  printSides("Time to the first frame of `triangle`", triangles, ["firstFrame"]);
  againstTheFaster(triangles[0], triangles.slice(1, 3), 1);
  againstTheFaster(triangles[0], triangles.slice(3), 1.2, false);

  const sides = await bench.compare(sidesOf(1000), 1, LOADS_A_ROUND);
  printSides("Time to the first frame of 1,000 sprites", sides, ["firstFrame"]);
  againstTheFaster(sides[0], sides.slice(1, 3), 1);
  againstTheFaster(sides[3], sides.slice(1, 3));
  await requireSameSprites(bench);
}

/**
 * @param {Rounds | undefined} ours
 * @param {Rounds[]} peers
 * @param {number} [target]
 * @param {boolean} [isSame] whether both sides draw the same
 */
function againstTheFaster(ours, peers, target, isSame = target !== undefined) {
  const [faster] = peers.toSorted((a, b) => a.median("firstFrame") - b.median("firstFrame"));
  if (!ours || !faster) return;
  if (isSame) for (const peer of peers) requireSame("primitives", ours, peer, 0);
  printRatio("firstFrame", ours, faster, target);
}
