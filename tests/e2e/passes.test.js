import assert from "node:assert/strict";
import { test } from "node:test";
import { call, digest, openHost, openLesson, ready, until } from "./support.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const written = (page) => page.locator('.history [data-outcome="written"]');
const passes = (page) => page.locator(".pass option").allTextContents();
const buffers = (page) => page.locator('.segments:has([name="buffer"]) label').allTextContents();

async function inspect(link) {
  const page = await openLesson(`${link}&paused=1`);
  await press(page, "Inspect");
  await page.locator(".pass select").waitFor();
  return page;
}

test("a shadowed pixel leads through its texel to the thing that shadows it, and to its vertices", async () => {
  const page = await inspect("shadows?wind=0&guides=0&camera=0,70,12&sun_bearing=-90&filter=four");
  const picker = page.locator(".picker");
  const { width, height } = await picker.boundingBox();
  // The point (2.2, 0, 2.2), just east of the crate. A narrow picture keeps a width of 1.25.
  const focal = Math.min(height, width / 1.25) / 2 / Math.tan(Math.PI / 10);
  const [x, y] = [width / 2 + (focal * 2.2) / 12.09, height / 2 + (focal * 2.375) / 12.09];
  await picker.click({ position: { x, y } });
  await until(async () => {
    const place = await page.locator(".pixel-tab .facts dd").first().textContent();
    return Math.abs(Number.parseInt(place, 10) - x) < 3;
  });
  assert.match(await written(page).last().textContent(), /ground/);
  await written(page).last().locator(".debug").click();
  await press(page, "shadow map");
  await press(page, "Why this texel?");
  await until(async () => /crate/.test(await written(page).last().textContent()));
  assert.equal(await page.locator(".pass select").evaluate((it) => it.selectedIndex), 0);
  assert.deepEqual(await buffers(page), ["Depth", "Stencil", "Overdraw"]);

  await written(page).last().locator(".debug").click();
  await page.getByText("This target has no colour").waitFor();
  await page
    .getByRole("radio", { name: /^Vertex/ })
    .first()
    .check();
  await page.locator(".debugged .traced.now", { hasText: "gl_Position" }).waitFor();
});

test("each attachment can be shown, and is still on show after a reload", async () => {
  const page = await inspect("deferred?count=20");
  assert.deepEqual(
    (await passes(page)).map((name) => name.split(",")[0]),
    ["1. G-buffer", "2. lamplight", "3. occlusion", "4. the picture"],
  );
  const picture = await digest(page);
  await page.locator(".pass select").selectOption({ index: 0 });
  await until(async () => (await buffers(page)).includes("normal"));
  const paint = await digest(page);
  await page.getByRole("radio", { name: "normal" }).check();
  await until(async () => page.url().includes("view=color1"));
  const normals = await digest(page);
  assert.equal(new Set([picture, paint, normals]).size, 3);

  await page.reload();
  await ready(page);
  assert.equal(await digest(page), normals);
});

test("a reflection leads to the face that a pass drew, and each face is a pass", async () => {
  const page = await inspect("environment?guides=0");
  assert.match((await passes(page)).join(), /1\. live cube map, face \+x, 256 × 256.*6\..*−z.*7\./);
  await written(page).last().locator(".debug").click();
  await press(page, "live cube map");
  const tap = page.locator(".origins tr").first();
  const [face] = (await tap.locator("td").first().textContent()).split(":");
  const texel = await tap.locator(".swatch").getAttribute("style");
  await press(page, "Why this texel?");
  await until(async () => page.url().includes("draw="));
  await until(async () => (await page.locator(".pass select").inputValue()).includes(face));
  const swatch = page.locator(".facts .swatch").first();
  await until(async () => (await swatch.getAttribute("style")) === texel);
});

for (const link of [
  "normal-maps?",
  "environment?material=glass",
  "post-processing?",
  "post-processing?effect=kernel",
  "post-processing?effect=blur&separable=0",
  "deferred?count=60",
  "deferred?count=60&method=forward",
  "shadows?filter=one",
]) {
  test(`${link}: the debugger agrees with the GPU in every pass`, async () => {
    const [id, query] = link.split("?");
    const element = `<frame-lab lesson="${id}" params="paused=1&guides=0&${query}" ui="canvas" style="width:400px">`;
    const page = await openHost(`${element}</frame-lab>`);
    await ready(page);
    const draws = await call(page, "draws");
    const targets = draws.map(({ target }) => JSON.stringify(target ?? "picture"));
    const ends = [...targets.keys()].filter((at) => targets[at] !== targets[at + 1]);
    for (const last of ends.filter((at) => draws[at].target?.colors.length !== 0)) {
      const params = `paused=1&guides=0&${query}&draw=${last}`;
      await page.locator("frame-lab").evaluate((lab, it) => lab.setAttribute("params", it), params);
      await ready(page);
      const { events } = await call(page, "explainPixel", 190, 140);
      const { draw, source } = events.findLast((event) => event.outcome === "written");
      const { color } = await call(page, "debugPixel", 190, 140, draw);
      // Where several lamps fall on the pixel, the GPU has no one colour to compare with.
      const gaps = (source ?? color).map((byte, channel) => Math.abs(byte - color[channel]));
      assert.ok(Math.max(...gaps) <= 2, `${draws[draw].label}: ${color} and ${source}`);
    }
  });
}
