// A shadowed scene and a grid of physically based balls, each beside the same meshes in three.js.

import { write } from "../../scripts/shell.js";
import { requireSamePicture } from "../pixels.js";
import { printRatio, printSides, requireSame } from "../report.js";

const WORKS = [
  {
    id: "shadows",
    link: "shadows?guides=0",
    isStill: false,
    same: { area: { x: 0, y: 0, width: 800, height: 600 }, levels: 24, tolerance: 0.05 },
  },
  {
    id: "materials",
    link: "materials?subject=grid&guides=0",
    isStill: true,
    // The peer's background has a narrower view, so a patch of one ball is compared.
    same: { area: { x: 395, y: 185, width: 60, height: 60 }, levels: 32, tolerance: 0.05 },
  },
];

/** @param {import("../bench.js").Bench} bench */
export default async function light(bench) {
  for (const { id, link, isStill, same } of WORKS) {
    const recorder = { name: "", scene: "framelab-meshes", options: { link } };
    const meshes = await bench.open(recorder, async (page) => {
      await page.evaluate("measure(1)");
      return page.evaluate("JSON.stringify(recorded)");
    });
    write(`build/bench/${id}.json`, String(meshes));
    const scene = "framelab-played";
    const both = [
      { name: id, scene, options: { link, isStill } },
      { name: `three.js ${id}`, scene: `three-${id}` },
    ];
    const calls = {
      name: "its WebGL calls alone",
      scene,
      options: { link, isStill, callsOnly: true },
    };
    const sides = await bench.compare([...both, calls], 31);
    printSides(`${id}, without its diagrams`, sides);
    const [ours, three, bare] = sides;
    if (!ours || !three || !bare) return;
    requireSame("primitives", ours, three, 0.005);
    await requireSamePicture(bench, both, same);
    printRatio("frame", ours, three, 1);
    printRatio("main", ours, three, 0.5);
    printRatio("main", bare, three);
  }
}
