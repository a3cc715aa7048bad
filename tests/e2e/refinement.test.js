import assert from "node:assert/strict";
import { test } from "node:test";
import { call, digest, openHost, ready, until } from "./support.js";

async function open(id, params) {
  const page = await openHost(
    `<frame-lab lesson="${id}" params="${params}" ui="canvas" style="width:640px"></frame-lab>`,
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

test("a press in the picture chooses a pixel, and a drag beside it turns the view from outside", async () => {
  const page = await open("ray-tracing", "samples=1");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const before = await call(page, "getParams");
  await page.mouse.click(x + 0.08 * width, y + 0.65 * height);
  await until(async () => (await call(page, "readouts")).thing === "matte");
  const picked = await call(page, "getParams");
  assert.deepEqual(picked.camera, before.camera);

  await page.mouse.move(x + 0.9 * width, y + 0.9 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width, y + 0.9 * height, { steps: 3 });
  await page.mouse.up();
  await until(async () => String((await call(page, "getParams")).camera) !== String(before.camera));
  assert.deepEqual((await call(page, "getParams")).pixel, picked.pixel);
});

test("a student's function draws the picture afresh, wrong or right", async () => {
  const page = await open("path-tracing", "samples=4&exercise=lamp-point");
  const submit = (body) =>
    call(page, "submit", "lamp-point", `vec3 lamp_point(vec2 r, vec3 c, float s) { ${body} }`);
  assert.ok((await submit("return c + s * vec3(r.x - 0.5, 0.0, r.y - 0.5);")).passed);
  const right = await digest(page);
  assert.ok(!(await submit("return c;")).passed);
  assert.notEqual(await digest(page), right);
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
