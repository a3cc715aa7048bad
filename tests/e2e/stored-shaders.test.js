import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../scripts/shell.js";
import { importTypeScript } from "../unit/support.js";
import {
  commented,
  FOG_FRAG,
  FOG_VERT,
  fillStorage,
  go,
  notice,
  openEditor,
  painted,
  press,
  runs,
  secondTab,
  storedItems,
  typeShader,
  verdict,
  visit,
} from "./editing.js";
import { reloadWarns, save } from "./map-editing.js";
import { call, newPage, openLesson, until } from "./support.js";

const { pack } = await importTypeScript("www/links/packing.ts");
const [RED, BLUE] = ["1, 0, 0", "0, 0, 1"].map((color) => painted(FOG_FRAG, color));
const MINE = commented(FOG_VERT, "mine");
const [VERT, FRAG] = ["vert", "frag"].map((kind) => `shaders/triangle/triangle.${kind}`);

async function runLink(page, edits) {
  await go(page, `fog?shader=${await pack(edits)}`);
  await press(page, "Run them");
}

test("neither a link's shaders nor the originals take the place of the reader's own", async () => {
  const page = await openLesson("fog");
  await call(page, "setShader", FOG_VERT, MINE);
  await call(page, "setShader", FOG_FRAG, BLUE);
  await runLink(page, { [FOG_FRAG]: RED });
  await runs(page, FOG_FRAG, RED);
  await openEditor(page, FOG_FRAG);
  await typeShader(page, " ", { append: true });
  await runs(page, FOG_FRAG, `${RED} `);
  await press(page, "Reset");
  await runs(page, FOG_FRAG, read(FOG_FRAG));

  await visit(page, "fog");
  await press(page, "Use the originals");
  await openEditor(page, "shaders/stage/light.glsl");
  await typeShader(page, "// more", { append: true });
  await verdict(page, "Your edit is drawing");

  const shaders = await call(await visit(page, "fog"), "shaders");
  assert.deepEqual([shaders[FOG_VERT], shaders[FOG_FRAG]], [MINE, BLUE]);
  assert.match(shaders["shaders/stage/light.glsl"], /\/\/ more$/);
  await openEditor(page, FOG_FRAG);
  await page.getByLabel("Earlier versions…").selectOption({ index: 1 });
  await runs(page, FOG_FRAG, `${RED} `);
});

test("a link that does not compile says so, can be read first, and leaves what is stored", async () => {
  const page = await openLesson("fog");
  await call(page, "setShader", FOG_FRAG, BLUE);
  const before = await storedItems(page);
  await go(page, `fog?shader=${await pack({ [FOG_FRAG]: "<b>broken" })}`);
  await page.getByText("Read the code first").click();
  assert.equal(await page.locator(".notice pre").innerText(), "<b>broken");
  await press(page, "Run them");
  await notice(page, "the originals are drawing");
  assert.equal((await call(page, "shaders"))[FOG_FRAG], read(FOG_FRAG));
  await openEditor(page, FOG_FRAG);
  await verdict(page, "The originals are drawing");
  assert.deepEqual(await storedItems(page), before);
  await press(page, "Back to my edits");
  await runs(page, FOG_FRAG, BLUE);
});

test("two tabs' edits are merged, and where both change one file neither is lost", async () => {
  const first = await openLesson("triangle");
  const second = await secondTab(first, "triangle");
  await call(first, "setShader", VERT, commented(VERT, "first"));
  await call(second, "setShader", FRAG, commented(FRAG, "second"));
  await first.reload();
  const shaders = await call(first, "shaders");
  assert.deepEqual(
    [shaders[VERT], shaders[FRAG]],
    [commented(VERT, "first"), commented(FRAG, "second")],
  );
  assert.equal(await first.getByText("They have not been run").count(), 0);

  await call(second, "setShader", VERT, commented(VERT, "second"));
  const drafts = Object.values(await storedItems(second)).map(({ draft }) => draft);
  assert.ok(["first", "second"].every((word) => drafts.includes(commented(VERT, word))));
});

test("what is typed just before a reload runs after it", async () => {
  const page = await openLesson("fog");
  await openEditor(page, FOG_FRAG);
  await typeShader(page, RED);
  await page.reload();
  assert.equal((await call(page, "shaders"))[FOG_FRAG], RED);
});

test("with storage full, a mark says so and offers the edit, which outlasts another lesson", async () => {
  const page = await newPage();
  await page.addInitScript(fillStorage);
  await call(await visit(page, "fog"), "setShader", FOG_FRAG, RED);
  await go(page, "triangle");
  assert.ok(await page.locator(".unsaved").isHidden());
  await go(page, "fog");
  assert.equal((await call(page, "shaders"))[FOG_FRAG], RED);
  assert.match(await page.locator(".unsaved").innerText(), /Not saved/);
  await page.locator("#title").click();
  assert.equal(await reloadWarns(page, { stay: true }), true);
  const { name, buffer } = await save(page, "Download");
  assert.deepEqual([name, String(buffer)], ["fog.frag", RED]);
  assert.equal(await reloadWarns(page), false);
});

test("an edit to a shader that is not in use can be seen and reset", async () => {
  const [page, path] = [await openLesson("tile-map"), "shaders/tile-map/bleeding.frag"];
  await call(page, "setShader", path, commented(path, "mine"));
  await openEditor(await visit(page, "tile-map"), path);
  await verdict(page, "nothing is drawn with this file");
  await press(page, "Reset");
  await until(async () => Object.keys(await storedItems(page)).length === 0);
});

test("all that release a239a0a stored opens whole, and is left as it was", async () => {
  const records = JSON.parse(read("tests/released/local-storage.json"));
  const page = await visit(await newPage(), "vectors");
  await page.evaluate((records) => Object.assign(localStorage, records), records);
  const { edits, drafts } = JSON.parse(records["framelab.shaders.triangle"]);
  const shaders = await call(await visit(page, "triangle"), "shaders");
  assert.deepEqual([shaders[VERT], shaders[FRAG]], [edits[VERT], edits[FRAG]]);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await openEditor(page, FRAG);
  await verdict(page, "The last version that compiled is still drawing");
  assert.ok(drafts[FRAG].endsWith(await page.locator(".cm-line").last().innerText()));
  await press(page, "Reset");
  await runs(page, FRAG, read(FRAG));
  const after = await call(await visit(page, "triangle"), "shaders");
  assert.deepEqual([after[VERT], after[FRAG]], [edits[VERT], read(FRAG)]);

  await visit(page, "fog");
  assert.equal((await call(page, "shaders"))[FOG_FRAG], read(FOG_FRAG));
  await press(page, "Run my edits again");
  await runs(page, FOG_FRAG, JSON.parse(records["framelab.shaders.fog"]).edits[FOG_FRAG]);

  const found = [];
  for (const place of ["layer=2&cell=5,6", "layer=3&cell=1,1"])
    found.push((await call(await visit(page, `tile-map?${place}`), "readouts")).id);
  assert.deepEqual(found, [37, 53]);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), records);
});
