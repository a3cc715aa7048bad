import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { call, newPage, openLesson, PHONE, ready, until, urlOf } from "./support.js";

const KEY = "framelab.tile-map";
/** The cursor is on an empty cell of the top layer, and the brush holds id 11. */
const LINK = "tile-map?layer=2&cell=5,6";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const idAtCursor = async (page) => (await call(page, "readouts")).id;
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const notice = (page, text) => page.locator(".notice", { hasText: text }).waitFor();

async function paint(page) {
  await page.locator(".screen").press("Space");
  assert.equal(await idAtCursor(page), 11);
}

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

async function open(page, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open…")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Reloads, and says whether the browser asked first. `stay` is the answer to give. */
async function reloadWarns(page, { stay = false } = {}) {
  let warned = false;
  const answer = (dialog) => {
    warned = dialog.type() === "beforeunload";
    return stay ? dialog.dismiss() : dialog.accept();
  };
  page.once("dialog", answer);
  const asked = stay ? page.waitForEvent("dialog") : page.waitForEvent("load");
  await Promise.all([asked, page.evaluate(() => setTimeout(() => location.reload()))]);
  page.off("dialog", answer);
  await ready(page);
  return warned;
}

async function openPrepared(prepare, argument) {
  const page = await newPage();
  await page.addInitScript(prepare, argument);
  await page.goto(urlOf(`index.html#${LINK}`));
  await ready(page);
  return page;
}

const openWithStored = (text) =>
  openPrepared(([key, text]) => localStorage.setItem(key, text), [KEY, text]);

test("work survives a restart and a reload, with no warning and without the formats", async () => {
  const page = await openLesson(LINK);
  assert.equal(await stored(page), null);
  await paint(page);
  await call(page, "reset");
  assert.equal(await reloadWarns(page), false);
  assert.equal(await idAtCursor(page), 11);
  const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((name) => name.includes("formats")),
    [],
  );
});

test("a saved map names the saved atlas, opens again, and opening can be undone", async () => {
  const page = await openLesson(LINK);
  await paint(page);
  const [map, atlas] = [await save(page, "Save map"), await save(page, "Save atlas")];
  const json = JSON.parse(map.buffer);
  assert.equal(json.layers[2].data[6 * 16 + 5], 12);
  assert.equal(json.tilesets[0].image, atlas.name);
  assert.deepEqual(atlas.buffer, readFileSync("assets/pixel-art/tiles.png"));

  await press(page, "Clear map");
  assert.equal(await idAtCursor(page), -1);
  await open(page, map.name, map.buffer);
  await until(async () => (await idAtCursor(page)) === 11);
  assert.deepEqual(await save(page, "Save map"), map);
  await page.locator(".screen").press("Control+z");
  assert.equal(await idAtCursor(page), -1);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a refusal names the file, the place and the cause, and what is left out is said", async () => {
  const page = await openLesson(LINK);
  const json = JSON.parse((await save(page, "Save map")).buffer);
  await paint(page);
  await open(page, "iso.tmj", JSON.stringify({ ...json, orientation: "isometric" }));
  await notice(page, 'iso.tmj was not opened. At orientation: it is "isometric", and the editor');
  await open(page, "half.tmj", '{\n"width": 3');
  await notice(page, "half.tmj was not opened. At 2:10: the file ends too soon.");
  await open(page, "huge.tmj", Buffer.alloc(8 * 2 ** 20 + 1));
  await notice(page, "huge.tmj was not opened: it is larger than 8 MB.");
  assert.equal(await idAtCursor(page), 11);

  json.layers[2].name = "<img src=x>";
  json.layers.push({ type: "objectgroup", name: "<b>Foes", objects: [] });
  await open(page, "foes.tmj", JSON.stringify({ ...json, properties: [{ name: "music" }] }));
  await notice(page, "foes.tmj was opened without properties, the object layer “<b>Foes”.");
  await page.locator(".labels span", { hasText: "<img src=x>" }).waitFor();
  assert.equal((await save(page, "Save map")).name, "foes-tiles-only.tmj");
});

test("where storage throws, leaving warns until the work is in a file", async () => {
  const page = await openPrepared(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await paint(page);
  await notice(page, "not storing your map");
  assert.equal(await reloadWarns(page, { stay: true }), true);

  for (const link of ["scrolling-map", LINK]) {
    await page.evaluate((link) => (location.hash = link), link);
    await page.locator(`frame-lab[lesson=${link.split("?")[0]}]`).waitFor();
    await ready(page);
  }
  assert.equal(await idAtCursor(page), 11, "a visit to another lesson lost the work");
  await save(page, "Save map");
  await idAtCursor(page);
  assert.equal(await reloadWarns(page), false);
});

test("a damaged stored map is set aside, and a newer one is left alone", async () => {
  let page = await openWithStored("framelab-level 1 3 oops");
  await notice(page, "The stored map is damaged");
  await paint(page);
  const kept = await page.evaluate(() => Object.values(localStorage));
  assert.ok(kept.includes("framelab-level 1 3 oops") && kept.length === 2);

  page = await openWithStored("framelab-level 2 something new");
  await notice(page, "a newer version");
  await paint(page);
  assert.equal(await stored(page), "framelab-level 2 something new");
  assert.equal(await reloadWarns(page, { stay: true }), true);
});

test("one tab does not overwrite what another has stored", async () => {
  const first = await openLesson(LINK);
  const second = await first.context().newPage();
  await second.goto(urlOf("index.html#tile-map?layer=2&cell=6,6"));
  await ready(second);
  await paint(second);
  const theirs = await stored(second);
  await first.bringToFront();
  await paint(first);
  await notice(first, "Another tab");
  assert.equal(await stored(first), theirs);
});

test("a finger paints, a button undoes, and a pinch zooms without painting", async () => {
  const page = await openLesson(LINK, PHONE);
  const box = await page.locator(".screen").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 4];
  await page.touchscreen.tap(x, y);
  assert.equal(await idAtCursor(page), 11);
  await page.locator(".pad [data-key=undo]").tap();
  assert.equal(await idAtCursor(page), -1);

  await page.locator(".screen").focus();
  const [before, input] = [await stored(page), await page.context().newCDPSession(page)];
  const touch = async (type, ...offsets) => {
    const touchPoints = offsets.map((offset, id) => ({ x: x + offset, y, id }));
    await input.send("Input.dispatchTouchEvent", { type, touchPoints });
    await idAtCursor(page);
  };
  await touch("touchStart", -20);
  await touch("touchStart", -20, 20);
  await touch("touchMove", -60, 60);
  await touch("touchEnd");
  await until(async () => (await call(page, "getParams")).zoom > 2);
  assert.equal(await stored(page), before);
});
