// The interpreter of GLSL: one traced pixel against a frame, and a loop against the same in Rust.

import { TARGET } from "../../scripts/setup/rust.js";
import { Failure, run } from "../../scripts/shell.js";
import { median, printTable, ratioRow } from "../report.js";

const STEPS = 200_000;
const LOOP = `float orbit(int steps) {
    vec3 p = vec3(1.0, 0.0, 0.5), v = vec3(0.0, 1.0, 0.0), field = vec3(0.1, 0.2, 0.3);
    float sum = 0.0;
    for (int i = 0; i < steps; i++) {
        v += (cross(v, field) - p) * 0.001;
        p += v * 0.001;
        sum += dot(p, v);
    }
    return sum;
}`;

/** In the page: times the last draw of a pixel on the lesson's subject. */
async function timeTraces() {
  /** @type {any} */
  const lab = document.querySelector("frame-lab");
  const { width, height } = await lab.capture();
  const [x, y] = [Math.floor(0.3 * width), Math.floor(0.55 * height)];
  const { draw } = (await lab.explainPixel(x, y)).events.findLast(
    (/** @type {any} */ it) => it.source,
  );
  const times = [];
  for (let round = 0; round < 12; round++) {
    const began = performance.now();
    await lab.debugPixel(x, y, draw);
    times.push(performance.now() - began);
  }
  return times.slice(3);
}

/**
 * In the page.
 * @param {{ source: string, steps: number }} loop
 */
async function timeLoops({ source, steps }) {
  const { compile } = await import(new URL("framelab/glsl.js", location.href).href);
  const shader = await compile(source);
  const { instance } = await WebAssembly.instantiateStreaming(fetch("loop.wasm"));
  const orbit = /** @type {(steps: number) => number} */ (instance.exports.orbit);
  return [() => shader.evaluate(`orbit(${steps})`), () => orbit(steps)].map((side) => {
    const times = Array.from({ length: 20 }, () => {
      const began = performance.now();
      side();
      return performance.now() - began;
    });
    return { times: times.slice(11), value: side() };
  });
}

/** @param {import("../bench.js").Bench} bench */
export default async function glsl(bench) {
  const flags = ["--edition", "2024", "--crate-type", "cdylib", "-C", "opt-level=3"];
  await run([
    "rustc",
    "bench/loop.rs",
    "--target",
    TARGET,
    ...flags,
    "-o",
    "build/bench/loop.wasm",
  ]);
  const options = { link: "lighting", width: 1200, height: 750, ui: "controls" };
  const side = { name: "", scene: "framelab-redrawn", options };
  /** @type {Record<"trace" | "frame" | "loop" | "rust", number[]>} */
  const times = { trace: [], frame: [], loop: [], rust: [] };
  for (let round = 0; round < bench.rounds; round++)
    await bench.open(side, async (page) => {
      const measured = /** @type {import("../probe.js").Measured} */ (
        await page.evaluate("measure(9)")
      );
      times.frame.push(measured.frame);
      times.trace.push(median(await page.evaluate(timeTraces)));
      const [ours, rust] = await page.evaluate(timeLoops, { source: LOOP, steps: STEPS });
      if (!ours || !rust || ours.value !== rust.value)
        throw new Failure(`The two loops give ${ours?.value} and ${rust?.value}.`);
      times.loop.push(median(ours.times));
      times.rust.push(median(rust.times));
    });
  printTable("The interpreter of GLSL", [
    ["", "ours", "other", "ratio"],
    ratioRow("debugPixel against a frame of lighting", times.trace, times.frame, 5),
    ratioRow("a loop of vector arithmetic against Rust", times.loop, times.rust, 50),
  ]);
}
