// The Cornell box beside three-gpu-pathtracer: the time that each takes to reach the same error.

import { PNG } from "pngjs";
import { launchQuickChromium } from "../../scripts/browser.js";
import { Failure, write } from "../../scripts/shell.js";
import { Bench } from "../bench.js";
import { median, printTable, ratioRow, rounded } from "../report.js";
import { errorOf, worstBlock } from "../scenes/picture-error.js";

/** @typedef {import("../scenes/three-cornell.js").Traced} Traced */
/** @typedef {{ side: number, samples: number }} Job */

const BOUNCES = 4;
/** Our side's samples set the error that the peer must reach. */
const TIMED = { side: 128, samples: 16 };
/** The peer's pixels share their random numbers, so after a few samples whole walls are still off. */
const CONVERGED = { side: 32, samples: 256 };
/** Some noise is left, and the peer's ball is made of triangles. */
const MOST_LEVELS_APART = 8;

/**
 * In the page, where the first sample has compiled the shader. A capture draws the last sample
 * twice, which makes up for that one.
 * @param {Job} job
 */
async function timeSamples({ side, samples }) {
  /** @type {any} */
  const lab = document.querySelector("frame-lab");
  await lab.capture(side, side);
  const began = performance.now();
  await lab.setParams({ samples });
  const { data } = await lab.capture(side, side);
  return { milliseconds: performance.now() - began, pixels: [...data] };
}

/** @type {(bench: Bench, job: Job, seed: number) => ReturnType<typeof timeSamples>} */
function traceOurs(bench, job, seed) {
  const link = `path-tracing?outside=0&samples=1&bounces=${BOUNCES}&seed=${seed}`;
  const options = { link, width: job.side, height: job.side };
  return bench.open({ name: "", scene: "framelab", options }, async (page) => {
    await page.evaluate("measure(1)");
    return page.evaluate(timeSamples, job);
  });
}

/** @type {(bench: Bench, side: number, call: string) => Promise<any>} */
function askOther(bench, side, call) {
  const options = { side, bounces: BOUNCES };
  return bench.open({ name: "", scene: "three-cornell", options }, async (page) => {
    await page.evaluate("measure(1)");
    return page.evaluate(call);
  });
}

/** @type {(name: string, pixels: number[]) => void} */
function savePicture(name, pixels) {
  const picture = new PNG({ width: TIMED.side, height: TIMED.side });
  picture.data.set(pixels);
  write(`build/bench/pictures/${name}.png`, PNG.sync.write(picture));
}

/** @param {Bench} bench */
async function requireSameRoom(bench) {
  const ours = await traceOurs(bench, CONVERGED, 1);
  const other = await askOther(bench, CONVERGED.side, `pictureAfter(${CONVERGED.samples})`);
  const apart = worstBlock(ours.pixels, other);
  const found = `After ${CONVERGED.samples} samples, no block of the pictures is more than ${rounded(apart)} levels apart.`;
  if (apart <= MOST_LEVELS_APART && new Set(ours.pixels).size > 100) return found;
  throw new Failure(`The sides did not draw the same room. ${found}`);
}

/** @param {Bench} bench */
async function compare(bench) {
  const found = await requireSameRoom(bench);
  const rounds = [];
  while (rounds.length < bench.rounds) {
    const [timed, twin] = [await traceOurs(bench, TIMED, 1), await traceOurs(bench, TIMED, 2)];
    const ours = { ...timed, samples: TIMED.samples, error: errorOf(timed.pixels, twin.pixels) };
    /** @type {Traced} */
    const other = await askOther(
      bench,
      TIMED.side,
      `traceTo(${ours.error}, ${16 * TIMED.samples})`,
    );
    savePicture("path-tracing", ours.pixels);
    savePicture("three-gpu-pathtracer", other.pixels);
    if (!(other.error > 0 && other.error <= ours.error))
      throw new Failure(`The peer's error is ${other.error} after ${other.samples} samples.`);
    rounds.push({ ours, other });
  }
  const sides = [rounds.map(({ ours }) => ours), rounds.map(({ other }) => other)];
  const medians = (/** @type {"samples" | "error"} */ figure) =>
    sides.map((side) => rounded(median(side.map((round) => round[figure]))));
  const [ours = [], other = []] = sides.map((side) => side.map((round) => round.milliseconds));
  printTable(
    `The Cornell box at ${TIMED.side} × ${TIMED.side} with ${BOUNCES} bounces, to equal error`,
    [
      ["", "ours", "three-gpu-pathtracer", "ratio"],
      ratioRow("time, without compiling shaders", ours, other, 1),
      ["samples", ...medians("samples")],
      ["error, in levels of 255", ...medians("error")],
    ],
  );
  console.log(`  ${found}`);
  console.log("  Ours is written for this room. The peer traces any triangles and materials.");
}

/**
 * SwiftShader does not finish compiling the peer's shader within minutes, so both sides run on Mesa.
 * @param {Bench} usual
 */
export default async function cornell({ site, rounds, lessons, server }) {
  const browser = await launchQuickChromium();
  try {
    const bench = new Bench(site, rounds, lessons, server, browser);
    const side = { name: "", scene: "framelab", options: { link: "triangle" } };
    const { renderer } = await bench.run(side, 1);
    if (renderer.includes("SwiftShader"))
      return console.log(
        "\nThe Cornell box is left out: it needs chromium-headless-shell and Mesa.",
      );
    await compare(bench);
    console.log(`  Both ran on ${renderer}.`);
  } finally {
    await browser.close();
  }
}
