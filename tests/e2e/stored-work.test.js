import assert from "node:assert/strict";
import { test } from "node:test";
import { fillStorage, go, notice, press, secondTab, storedItems, visit } from "./editing.js";
import { exportFile, loadFiles, pngOf } from "./file-support.js";
import { serveHost } from "./host-support.js";
import { idAtCursor, reloadWarns, save } from "./map-editing.js";
import { holdKey } from "./playing.js";
import { call, digest, newPage, openHost, openLesson, SITE, until } from "./support.js";

/** The cursor is on an empty cell of the top layer, and the brush holds id 11. */
const MAP = "tile-map?layer=2&cell=5,6";
const RAMP = { "ramp.png": pngOf(33, 33, (x) => Array(3).fill(51 + 2 * x)) };
const WEDGE = { "wedge.obj": "v 0 0 0\nv 3 0 0\nv 0 2 1\nf 1 2 3\n" };

async function paint(page) {
  await page.locator(".screen").first().press("Space");
  assert.equal(await idAtCursor(page), 11);
}

async function sculpt(page) {
  await press(page, "Apply the brush");
  return exportFile(page, "height-png");
}

async function prepared(script, link = MAP, argument = undefined) {
  const page = await newPage();
  await page.addInitScript(script, argument);
  return visit(page, link);
}

test("a map survives a restart and a reload, with no warning and no other script", async () => {
  const page = await openLesson(MAP);
  assert.deepEqual(await storedItems(page), {});
  await page.route(/services|formats|files\./, (route) => route.abort());
  await paint(page);
  await call(page, "reset");
  assert.equal(await reloadWarns(page), false);
  assert.equal(await idAtCursor(page), 11);
  await notice(page, "Your own work");
  assert.equal(await page.locator(".notice").count(), 1);
});

for (const [trouble, script] of Object.entries({
  full: fillStorage,
  refused: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
}))
  test(`where storage is ${trouble}, a mark and leaving warn until the map is in a file`, async () => {
    const page = await prepared(script);
    assert.ok(await page.locator(".unsaved").isHidden());
    await paint(page);
    await page.locator(".unsaved", { hasText: "Not saved" }).waitFor();
    assert.equal(await reloadWarns(page, { stay: true }), true);
    for (const link of ["scrolling-map", MAP]) await go(page, link);
    assert.equal(await idAtCursor(page), 11, "a visit to another lesson lost the work");
    assert.equal((await save(page, "Download")).name, "tile-map.tmx");
    assert.equal(await reloadWarns(page), false);
  });

test("in another site's frame, Safari's storage is not trusted", async (context) => {
  const suite = await serveHost(context, { "/": { folder: SITE } });
  const host = await serveHost(context, {
    "/course.html": `<!doctype html><iframe width="900" height="640" src="${suite}/embed.html#${MAP}"></iframe>`,
  });
  const page = await newPage();
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  await page.goto(`${host}/course.html`);
  const frame = page.locator("iframe").contentFrame();
  await paint(frame);
  await frame.locator(".unsaved", { hasText: "Not saved" }).waitFor();
});

test("a damaged stored map is set aside, and a newer one is left alone", async () => {
  const stored = (text) =>
    prepared((text) => location.host && localStorage.setItem("framelab.tile-map", text), MAP, text);
  let page = await stored("framelab-level 1 3 oops");
  await notice(page, "is damaged");
  await paint(page);
  const kept = Object.values(await storedItems(page)).map((bytes) =>
    String(Buffer.from(Object.values(bytes))),
  );
  assert.ok(kept.includes("framelab-level 1 3 oops") && kept.length === 2);

  page = await stored("framelab-level 2 something new");
  await notice(page, "a newer version");
  await paint(page);
  await page.locator(".unsaved").waitFor();
  assert.deepEqual(await storedItems(page), {});
});

test("two tabs' strokes are merged", async () => {
  const first = await openLesson(MAP);
  const second = await secondTab(first, "tile-map?layer=2&cell=6,6");
  await paint(second);
  await first.bringToFront();
  await paint(first);
  await notice(first, "merged");
  for (const cell of ["5,6", "6,6"])
    assert.equal(await idAtCursor(await visit(second, `tile-map?layer=2&cell=${cell}`)), 11);
});

test("a cleared map can be had back after a reload, and the original replaces nothing", async () => {
  const page = await openLesson(MAP);
  await paint(page);
  await press(page, "Clear map");
  assert.equal(await idAtCursor(page), -1);
  await visit(page, MAP);
  await page.getByLabel("Earlier versions…").selectOption({ index: 1 });
  assert.equal(await idAtCursor(page), 11);
  await press(await visit(page, MAP), "Show the original");
  assert.equal(await idAtCursor(page), -1);
  assert.equal(await idAtCursor(await visit(page, MAP)), 11);
});

test("store keeps embeds apart, and off keeps nothing", async () => {
  const labs = ["", "&store=week-3", "&store=off"].map(
    (store) =>
      `<frame-lab lesson="tile-map" params="layer=2&cell=5,6&ui=canvas${store}" style="width:300px"></frame-lab>`,
  );
  const page = await openHost(labs.join(""));
  const ids = () =>
    page
      .locator("frame-lab")
      .evaluateAll((labs) => Promise.all(labs.map(async (lab) => (await lab.readouts()).id)));
  await ids();
  for (const index of [1, 2]) await page.locator(".screen").nth(index).press("Space");
  assert.deepEqual(await ids(), [-1, 11, 11]);
  await page.reload();
  assert.deepEqual(await ids(), [-1, 11, -1]);
  assert.deepEqual(Object.keys(await storedItems(page)), ["week-3/tile-map/work"]);
});

test("sculpting survives a reload, a file and the way back, and can be undone", async () => {
  const page = await openLesson("terrain?ui=controls");
  const untouched = await exportFile(page, "height-png");
  const island = await sculpt(page);
  assert.ok(!island.equals(untouched));
  await loadFiles(page, RAMP);
  const ramp = await sculpt(page);
  await page.reload();
  assert.ok(ramp.equals(await exportFile(page, "height-png")));
  await press(page, "Back to the built-in one");
  assert.ok(island.equals(await exportFile(page, "height-png")));
  await press(page, "Start afresh");
  assert.ok(untouched.equals(await exportFile(page, "height-png")));
  await press(page, "Undo");
  assert.ok(island.equals(await exportFile(page, "height-png")));
  await page.getByLabel("Earlier files…").selectOption("ramp.png");
  await until(async () => ramp.equals(await exportFile(page, "height-png")));
});

test("an opened model survives Next and Back with its settings, and a link's file replaces nothing", async () => {
  const page = await openLesson("lighting");
  await page.route("**/other.obj", (route) =>
    route.fulfill({ body: `${WEDGE["wedge.obj"]}f 3 2 1\n` }),
  );
  await loadFiles(page, WEDGE);
  await call(page, "setParams", { up_axis: "z" });
  const picture = await digest(page);
  await page.locator("#next").click();
  await page.locator("frame-lab[lesson=blending]").waitFor();
  await page.goBack();
  await notice(page, "wedge.obj, which you opened earlier");
  assert.equal(await digest(page), picture);
  await go(page, "lighting?up_axis=y");
  assert.notEqual(await digest(page), picture);
  assert.equal(await digest(await visit(page, "lighting")), picture);
  await go(page, "lighting?src=other.obj");
  assert.notEqual(await digest(page), picture);
  assert.equal(await digest(await visit(page, "lighting")), picture);
});

test("a game goes on through a change of language, and a last change through a reload", async () => {
  const page = await openLesson("adventure");
  await holdKey(page, "ArrowLeft", 40);
  await call(page, "play");
  await page.locator("frame-lab").evaluate((lab) => lab.scrollIntoView());
  const place = async () =>
    Object.entries(await call(page, "readouts")).filter(([name]) => /^feet|^p\./.test(name));
  const before = await place();
  await press(page, "中文");
  await page.getByRole("button", { name: "检查" }).waitFor();
  assert.ok(before.length > 0);
  assert.deepEqual(await place(), before);

  await go(page, "fog");
  await Promise.all([
    page.waitForEvent("load"),
    page
      .locator("frame-lab")
      .evaluate((lab) => lab.setParams({ start: 123 }).then(() => location.reload())),
  ]);
  assert.equal((await call(page, "getParams")).start, 123);
});
