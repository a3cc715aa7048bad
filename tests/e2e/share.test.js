import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { press } from "./editing.js";
import { exportFile, loadFiles, noticesOf, pngOf } from "./file-support.js";
import { scratchFolder } from "./host-support.js";
import { idAtCursor } from "./map-editing.js";
import { call, digest, newPage, openLesson, until, urlOf } from "./support.js";

const openDialog = (page) => page.getByRole("button", { name: "Share or embed" }).first().click();
const snippet = (page, kind) => page.locator(`dialog textarea[name=${kind}]`).inputValue();

async function download(context, page, button) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  const path = `${scratchFolder(context)}/${(await saving).suggestedFilename()}`;
  await (await saving).saveAs(path);
  return path;
}

const controlsOf = (lab) =>
  lab.evaluate(async (lab) => {
    await lab.ready;
    return [...lab.shadowRoot.querySelectorAll("[data-param]:not([hidden])")].map(
      ({ dataset }) => dataset.param,
    );
  });

test("the preview and each snippet show the state, with the controls that were chosen", async () => {
  const page = await openLesson("fog?start=300");
  const picture = await digest(page);
  await openDialog(page);
  await page.getByRole("button", { name: "None" }).click();
  await page.locator("dialog .audience").getByLabel("Start").check();
  assert.deepEqual(await controlsOf(page.locator("dialog frame-lab")), ["start"]);
  assert.equal(await snippet(page, "link"), urlOf("index.html#fog?start=300&paused=1&show=start"));

  const pasted = await newPage();
  const body = `<!doctype html>${await snippet(page, "element")}${await snippet(page, "iframe")}`;
  await pasted.route("**/pasted.html", (route) =>
    route.fulfill({ contentType: "text/html", body }),
  );
  await pasted.goto(urlOf("pasted.html"));
  await pasted.locator("iframe").scrollIntoViewIfNeeded();
  for (const place of [pasted, pasted.locator("iframe").contentFrame()]) {
    await place.locator(".screen").waitFor();
    assert.deepEqual(await controlsOf(place.locator("frame-lab")), ["start"]);
    assert.equal(await digest(place), picture);
  }

  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await call(page, "link"), "#fog?start=300&paused=1");
  assert.equal(
    await page.evaluate("document.querySelector('frame-lab').shadowRoot.activeElement.title"),
    "Share or embed",
  );
});

test("where the clipboard is denied, the text is selected; and the frame is saved as a PNG", async (context) => {
  const page = await openLesson("fog");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await openDialog(page);
  await page.getByRole("button", { name: "Copy: Iframe" }).click();
  await page.getByText("The text is selected").waitFor();
  const selected = await page
    .locator("textarea[name=iframe]")
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.match(selected, /^<iframe .*<\/iframe>$/);
  const { width } = PNG.sync.read(readFileSync(await download(context, page, "Save a PNG")));
  assert.equal(width, 1600);
});

test("a link says that it leaves a local file behind, and the one file takes it along, twice over", async (context) => {
  let page = await openLesson("textures?mag=NEAREST");
  await loadFiles(page, { "</script>$&.png": pngOf(4, 4, (x, y) => [60 * x, 60 * y, 0]) });
  const picture = await digest(page);
  await page.getByRole("button", { name: "Copy link" }).click();
  await until(async () =>
    (await noticesOf(page)).some((text) => /cannot carry the local file/.test(text)),
  );

  for (let copies = 0; copies < 2; copies++) {
    await openDialog(page);
    await page.locator("dialog").waitFor();
    // A link to the one file does carry what is in it.
    const warnings = await page.locator("dialog:has(.results) .warning").allTextContents();
    assert.match(warnings.join(), copies ? /^$/ : /cannot carry the local file/);
    const path = await download(context, page, "Download as one file");
    page = await newPage({ offline: true });
    await page.goto(pathToFileURL(path).href);
    assert.equal(await digest(page), picture);
  }
});

test("the one file holds a sculpted terrain", async (context) => {
  const page = await openLesson("terrain?tool=raise&radius=20");
  await loadFiles(page, { "low.png": pngOf(64, 64, (x) => Array(3).fill(51 + x)) });
  const before = await digest(page);
  await page.getByRole("button", { name: "Apply the brush" }).click();
  const sculpted = await digest(page);
  assert.notEqual(sculpted, before);
  const heights = await exportFile(page, "height-png");
  await openDialog(page);
  assert.match(await page.locator("dialog .warning").textContent(), /cannot carry your edits/);
  const copy = await newPage({ offline: true });
  await copy.goto(pathToFileURL(await download(context, page, "Download as one file")).href);
  assert.ok(heights.equals(await exportFile(copy, "height-png")));
  for (const method of ["readouts", "getParams"])
    assert.deepEqual(await call(copy, method), await call(page, method));
});

test("the one file holds a painted map", async (context) => {
  const page = await openLesson("tile-map?tile=53&layer=1&cell=9,2");
  const before = await exportFile(page, "map-png");
  await page.locator(".screen").press("Space");
  const painted = await exportFile(page, "map-png");
  assert.ok(!painted.equals(before));
  await openDialog(page);
  assert.match(await page.locator("dialog .warning").textContent(), /cannot carry your edits/);
  const copy = await newPage({ offline: true });
  await copy.goto(pathToFileURL(await download(context, page, "Download as one file")).href);
  assert.ok(painted.equals(await exportFile(copy, "map-png")));
});

test("the preview shows no stored work, and the link and the one file keep the layout", async (context) => {
  const page = await openLesson("tile-map?layer=2&cell=5,6");
  const original = await digest(page);
  await page.locator(".screen").press("Space");
  assert.notEqual(await digest(page), original);
  await openDialog(page);
  assert.equal(await digest(page.locator("dialog")), original);
  assert.match(await snippet(page, "iframe"), /allow="clipboard-write"/);

  await press(page, "None");
  const linked = await openLesson((await snippet(page, "link")).split("#")[1]);
  assert.equal(await linked.locator(".controls button:visible").count(), 0);
  await page.getByLabel("Layout").selectOption("Picture alone");
  const copy = await newPage({ offline: true });
  await copy.goto(pathToFileURL(await download(context, page, "Download as one file")).href);
  assert.equal(await idAtCursor(copy), 11);
  assert.deepEqual(
    [await copy.locator(".prose:visible, .controls").count(), await noticesOf(copy)],
    [0, []],
  );
});

test("the one file's download shows progress, and can be cancelled", async () => {
  const page = await openLesson("fog");
  await page.route("**/framelab.html", () => {});
  await openDialog(page);
  await press(page, "Download as one file");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await page.getByText("The download was cancelled").waitFor();
  assert.ok(await page.getByRole("button", { name: "Download as one file" }).isEnabled());
});
