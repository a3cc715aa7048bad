import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { notice, press } from "./editing.js";
import { exportFile, loadFiles, pngOf } from "./file-support.js";
import { call, digest, openHost, openLesson, ready, until } from "./support.js";

/** 1,100 × 1,300 px: three pieces each way, the last of them cut short. */
const [COLUMNS, ROWS, TILE] = [11, 13, 100];
const gidAt = (column, row) => 1 + ((column + row * row) % 2);
const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) =>
  gidAt(at % COLUMNS, Math.floor(at / COLUMNS)),
);
const size = `width="${COLUMNS}" height="${ROWS}"`;
const MAP = {
  "a.tmx": `<map orientation="orthogonal" ${size} tilewidth="${TILE}" tileheight="${TILE}">
    <tileset firstgid="1" tilewidth="${TILE}" tileheight="${TILE}"><image source="t.png"/></tileset>
    <layer ${size}><data encoding="csv">${cells}</data></layer></map>`,
  "t.png": pngOf(2 * TILE, TILE, (x, y) => [x, y, 9]),
};
const PICTURE = PNG.sync.read(
  pngOf(COLUMNS * TILE, ROWS * TILE, (x, y) => {
    const gid = gidAt(Math.floor(x / TILE), Math.floor(y / TILE));
    return [(gid - 1) * TILE + (x % TILE), y % TILE, 9];
  }),
).data;

/** Runs `act` in the page as the fourth piece of a picture is read back. */
async function openMapWith(act) {
  const page = await openLesson("tile-map");
  await loadFiles(page, MAP);
  await page.evaluate(`{
    const { prototype } = WebGL2RenderingContext;
    const [real, lab] = [prototype.readPixels, document.querySelector("frame-lab")];
    let pieces = 0;
    prototype.readPixels = function (...args) {
      if (++pieces === 4) (${act})(lab, this);
      real.apply(this, args);
    };
  }`);
  return page;
}

test("the page lives while a map's picture is drawn, and an edit meanwhile is not in it", async () => {
  const page = await openMapWith((lab) =>
    setTimeout(() => {
      const buttons = [...lab.shadowRoot.querySelectorAll(".controls button")];
      buttons.find((button) => /^clear/i.test(button.textContent)).click();
    }),
  );
  assert.ok(PNG.sync.read(await exportFile(page, "map-png")).data.equals(PICTURE));
  assert.ok(PNG.sync.read(await exportFile(page, "map-png")).data.every((byte) => byte === 0));
});

test("a map's picture is whole even if the context is lost part of the way through", async () => {
  const page = await openMapWith((_, gl) => gl.getExtension("WEBGL_lose_context").loseContext());
  assert.ok(PNG.sync.read(await exportFile(page, "map-png")).data.equals(PICTURE));
});

test("a long save shows how far it is, and can be cancelled", async () => {
  // From here on, the turns between pieces never come.
  const page = await openMapWith(() => {
    const real = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      globalThis.resume = () => real.call(this, message);
    };
  });
  const refused = assert.rejects(exportFile(page, "map-png"), /was stopped/);
  await notice(page, "Writing the file");
  assert.equal(await page.locator(".notice progress").evaluate((bar) => bar.value), 0.5);
  await press(page, "Cancel");
  await page.evaluate("resume()");
  await refused;
});

/** A page whose animation frames each seem to last this long, and which notes how each is shown. */
async function openSlow(link, milliseconds) {
  const [lesson, params] = link.split("?");
  const style = "width:400px;height:300px";
  const html = `<frame-lab lesson="${lesson}" params="ui=canvas&${params}" style="${style}"></frame-lab>`;
  const page = await openHost(html, {}, (page) =>
    page.addInitScript((milliseconds) => {
      const { prototype } = WebGL2RenderingContext;
      const [request, { blitFramebuffer, fenceSync }] = [requestAnimationFrame, prototype];
      let time = 0;
      const seen = { widths: [], fences: 0, milliseconds };
      Object.assign(globalThis, { seen, request: request.bind(window) });
      globalThis.requestAnimationFrame = (callback) =>
        request(() => {
          time += seen.milliseconds;
          callback(time);
        });
      prototype.blitFramebuffer = function (...args) {
        seen.widths.push(args[2]);
        blitFramebuffer.apply(this, args);
      };
      prototype.fenceSync = function (...args) {
        seen.fences += 1;
        return fenceSync.apply(this, args);
      };
    }, milliseconds),
  );
  await ready(page);
  return page;
}
const lastWidth = (page) => page.evaluate("seen.widths.at(-1)");

test("slow frames lower the resolution but not that of a capture, and a pause restores it", async () => {
  const page = await openSlow("stencil?paused=1", 100);
  const exact = await digest(page);
  await call(page, "play");
  await until(() => page.evaluate("seen.widths.includes(300)"));
  const captured = await page.locator("frame-lab").evaluate(async (lab) => {
    await lab.reset();
    const { data } = await lab.capture(160, 100);
    return data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
  });
  assert.equal(captured, exact);
  await page.evaluate("seen.widths.length = 0");
  await call(page, "pause");
  await until(async () => (await lastWidth(page)) === 400);
});

test("a still lesson is drawn smaller during a slow drag, and at its best soon after", async () => {
  const page = await openSlow("fog?guides=0", 100);
  await page.locator(".screen").evaluate(async (screen) => {
    for (let frames = 0; seen.widths.at(-1) !== 300; frames++) {
      const code = frames % 2 ? "ArrowLeft" : "ArrowRight";
      for (const type of ["keydown", "keyup"])
        screen.dispatchEvent(new KeyboardEvent(type, { code, key: code }));
      await new Promise(request);
    }
  });
  await until(async () => (await lastWidth(page)) === 400);
});

test("frames that would stall the page are drawn offscreen and still reach the canvas", async () => {
  for (const view of ["color", "overdraw"]) {
    const page = await openSlow(`stencil?paused=0&view=${view}`, 300);
    await until(() => page.evaluate("seen.fences > 2"));
    const before = await page.locator("frame-lab").screenshot();
    await until(async () => !before.equals(await page.locator("frame-lab").screenshot()));
    await page.locator("frame-lab").evaluate((lab) => {
      lab.style.width = "300px";
    });
    await until(() => page.locator("canvas").evaluate((canvas) => canvas.width === 300));
    await page.close();
  }
});
