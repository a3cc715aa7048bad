import assert from "node:assert/strict";
import { test } from "node:test";
import { call, digest, openHost, ready, until } from "./support.js";

const MAP =
  '<frame-lab lesson="scrolling-map" params="ui=canvas&tick=50" style="width:300px"></frame-lab>';

test("with no WebGL2 it says what to do, and the text can still be read", async () => {
  const removeWebGl = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind === "webgl2" ? null : getContext.call(this, kind, options);
      };
    });
  const page = await openHost(
    '<frame-lab lesson="fog" params="ui=full"></frame-lab>',
    {},
    removeWebGl,
  );
  await assert.rejects(ready(page), /needs WebGL2/);
  assert.match(await page.getByRole("alert").textContent(), /graphics acceleration/);
  assert.ok(await page.getByRole("heading", { name: "Air that you can see" }).isVisible());
});

for (const pattern of ["**/*.wasm", "**/engine/*.js", "**/lessons/**", "**/walker.*.png"]) {
  test(`a failed download of ${pattern} is named, and trying again works`, async () => {
    const page = await openHost(MAP, {}, (page) => page.route(pattern, (route) => route.abort()));
    await assert.rejects(ready(page), /Could not download \S+\.\w+ /);
    await page.unroute(pattern);
    await page.getByRole("button", { name: "Try again" }).click();
    assert.equal((await call(page, "readouts")).total, 4096);
  });
}

test("one lesson's panic leaves its neighbour running, and it can start again", async () => {
  // A step of 13 ticks hands Rust an image of the wrong size, which really panics.
  const sabotage = `const { step } = wasm_bindgen.Player.prototype;
    wasm_bindgen.Player.prototype.step = function (ticks, budget) {
      return ticks === 13 ? this.add_art("", 9, 9, new Uint8Array(4)) : step.call(this, ticks, budget);
    };`;
  const prepare = (page) =>
    page.route("**/engine/*.js", async (route) => {
      if (route.request().url().endsWith("?real")) return route.continue();
      const body = `import real from "${route.request().url()}?real";
        export default (console) => { const wasm_bindgen = real(console); ${sabotage} return wasm_bindgen; };`;
      await route.fulfill({ contentType: "text/javascript", body });
    });
  const page = await openHost(MAP + MAP, {}, prepare);
  const picture = await digest(page, 1);
  await assert.rejects(call(page, "step", 13), /hit a bug.*not four bytes a pixel/s);
  await assert.rejects(call(page, "readouts"), /hit a bug/);
  await page
    .locator("frame-lab")
    .nth(1)
    .evaluate((lab) => lab.step(30));
  assert.notEqual(await digest(page, 1), picture);
  await page.getByRole("button", { name: "Try again" }).click();
  assert.equal(await digest(page), picture);
});

for (const restored of [true, false]) {
  test(`a lost context comes back with the same picture when the browser ${restored ? "restores" : "abandons"} it`, async () => {
    const page = await openHost(MAP);
    await ready(page);
    const onScreen = () => page.locator(".stage").screenshot();
    const before = await onScreen();
    await page.locator(".screen canvas").evaluate(async (canvas, restored) => {
      const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      extension.loseContext();
      await new Promise((resolve) =>
        canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)),
      );
      if (restored) extension.restoreContext();
    }, restored);
    await until(() =>
      page
        .locator(".screen canvas")
        .evaluate((canvas) => !canvas.getContext("webgl2").isContextLost()),
    );
    await until(async () => before.equals(await onScreen()));
  });
}
