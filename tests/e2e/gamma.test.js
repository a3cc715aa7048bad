import assert from "node:assert/strict";
import { test } from "node:test";
import { loadFiles, pngOf } from "./file-support.js";
import { call, openHost, ready } from "./support.js";

const TEXEL = [188, 128, 8];
/** Its light, by the sRGB standard, and the light of that. */
const [ONCE, TWICE] = [
  [0.5029, 0.2159, 0.0024],
  [0.2167, 0.0383, 0.0002],
];

test("the GPU decodes a reader's picture, and the inspector and the debugger read it as it does", async () => {
  const page = await openHost(
    `<frame-lab lesson="gamma" ui="canvas" params="divider=0" style="width:640px"></frame-lab>`,
  );
  await ready(page);
  await loadFiles(page, { "flat.png": pngOf(8, 5, () => TEXEL) });
  const [width, height] = await page
    .locator("frame-lab")
    .evaluate((lab) => lab.capture().then((it) => [it.width, it.height]));
  const [x, y] = [Math.round(0.35 * width), Math.round(0.33 * height)];

  for (const [decode_twice, light] of [
    [false, ONCE],
    [true, TWICE],
  ]) {
    await call(page, "setParams", { decode_twice });
    const { events } = await call(page, "explainPixel", x, y);
    const { draw, source } = events.find(({ label }) => label === "picture");
    const { color, trace } = await call(page, "debugPixel", x, y, draw);
    const isNear = (name, wanted) => {
      const { value } = trace.find((step) => step.name === name);
      const isRight = wanted.every((it, channel) => Math.abs(it - value[channel]) < 0.002);
      assert.ok(isRight, `${name} is ${value}, not ${wanted}`);
    };
    isNear("texel", ONCE);
    isNear("paint", light);
    assert.ok(
      source.every((byte, channel) => Math.abs(byte - color[channel]) <= 2),
      `${color} and ${source}`,
    );
  }
});
