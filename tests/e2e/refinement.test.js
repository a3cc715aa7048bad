import assert from "node:assert/strict";
import { test } from "node:test";
import { call, openHost, ready, until } from "./support.js";

async function open(id, params) {
  const page = await openHost(
    `<frame-lab lesson="${id}" params="${params}" ui="canvas" style="width:480px"></frame-lab>`,
  );
  await ready(page);
  return page;
}

test("a picture gathers its samples by itself, and then nothing more is drawn", async () => {
  const page = await open("path-tracing", "samples=24");
  const label = page.locator('.labels [data-key="samples"]');
  await until(async () => (await label.textContent()) === "Samples: 24");
  const draws = await page.evaluate(async () => {
    const frames = async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    };
    await frames(30);
    let draws = 0;
    WebGL2RenderingContext.prototype.drawArrays = () => draws++;
    await frames(30);
    return draws;
  });
  assert.equal(draws, 0);
});

for (const id of ["ray-tracing", "path-tracing"])
  test(`${id}: the debugger works a pixel's last sample out again`, async () => {
    const page = await open(id, "outside=0&samples=3");
    const { width, height } = await page.locator("frame-lab").evaluate(async (lab) => {
      const { width, height } = await lab.capture();
      return { width, height };
    });
    const draws = await call(page, "draws");
    const bands = draws.flatMap(({ target }, draw) => (target ? [draw] : []));
    // The lowest band comes first. The middle column is the same in the target as on the canvas.
    const [x, y] = [width / 2, Math.floor(0.9 * height)];
    const { color, trace } = await call(page, "debugPixel", x, y, bands[0]);
    const shown = (await call(page, "explainPixel", x, y)).color;
    assert.ok(trace.some(({ path }) => path === `shaders/${id}/technique.glsl`));
    assert.ok(
      shown.every((level, channel) => Math.abs(level - color[channel]) <= 2),
      `${color} is not ${shown}`,
    );
  });
