// The ray tracer's bounding volume hierarchy beside three-mesh-bvh: building it, and casting rays.

import { cpSync } from "node:fs";
import { CARGO_TARGET } from "../../scripts/build/engine.js";
import { TARGET } from "../../scripts/setup/rust.js";
import { Failure, run } from "../../scripts/shell.js";
import { median, printTable, ratioRow, rounded } from "../report.js";

/** @typedef {import("../scenes/knot.js").Timed} Timed */

const SIZE = { triangles: 500_000, rays: 100_000 };
/** The most triangles in a leaf, as the lesson opens. */
const LEAF = 4;
/** As `scripts/build/engine.js` compiles a lesson's module. */
const LESS_INLINING = ["-Cllvm-args=-inline-threshold=20", "-Cllvm-args=-inlinehint-threshold=50"];

async function compile() {
  const crate = ["--manifest-path", "bench/bvh/Cargo.toml", "--target-dir", CARGO_TARGET];
  const options = ["--quiet", "--locked", "--release", "--target", TARGET];
  await run(["cargo", "rustc", ...crate, ...options, "--", ...LESS_INLINING]);
  cpSync(`${CARGO_TARGET}/${TARGET}/release/bvh.wasm`, "build/bench/bvh.wasm");
}

/**
 * Ours works in 32 bits and the peer in 64, so a ray along an edge may pass on different sides.
 * @param {number[]} ours
 * @param {number[]} other
 */
function requireSameHits(ours, other) {
  const hits = ours.filter(Number.isFinite).length;
  const differing = ours.filter(
    (distance, ray) => distance !== other[ray] && !(Math.abs(distance - (other[ray] ?? 0)) < 1e-3),
  ).length;
  const found = `${rounded((100 * hits) / SIZE.rays)} % of the rays hit, and the sides differ on ${differing}`;
  if (hits < SIZE.rays / 4 || differing > SIZE.rays / 10_000) throw new Failure(`${found}.`);
  return found;
}

/** @param {import("../bench.js").Bench} bench */
export default async function bvh(bench) {
  await compile();
  const [ours, other] = /** @type {[Timed[], Timed[]]} */ ([[], []]);
  const sides = [
    { name: "", scene: "bare-bvh", options: { ...SIZE, leaf: LEAF }, rounds: ours },
    { name: "", scene: "three-bvh", options: SIZE, rounds: other },
  ];
  for (let round = 0; round < bench.rounds; round++)
    for (const side of round % 2 ? sides.toReversed() : sides)
      await bench.open(side, async (page) => {
        await page.evaluate("measure(1)");
        side.rounds.push(await page.evaluate("timeHierarchy()"));
      });
  const found = requireSameHits(ours[0]?.distances ?? [], other[0]?.distances ?? []);
  /** @type {(name: string, figure: "build" | "cast") => string[]} */
  const row = (name, figure) => {
    const times = (/** @type {Timed[]} */ rounds) => rounds.map((round) => median(round[figure]));
    return ratioRow(name, times(ours), times(other), 0.5);
  };
  printTable(`A hierarchy of boxes round a knot of ${SIZE.triangles} triangles`, [
    ["", "ours", "three-mesh-bvh", "ratio"],
    row("build", "build"),
    row(`the nearest hits of ${SIZE.rays} scattered rays`, "cast"),
  ]);
  console.log(`  ${found}`);
}
