import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../scripts/shell.js";
import { FOG_FRAG, go, notice, openEditor, press, typeShader, verdict } from "./editing.js";
import { loadFiles } from "./file-support.js";
import { idAtCursor } from "./map-editing.js";
import { call, openHost, openLesson, PHONE, until } from "./support.js";

const box = (page, name) => page.locator(`[data-param=${name}] input`).first();
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };

async function type(page, name, text) {
  await box(page, name).fill("");
  await box(page, name).pressSequentially(text);
  await box(page, name).press("Enter");
}

async function assertOnScreen(page, locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${y}, ${height} high`);
}

test("a comma is a decimal mark; a refusal stands by its control, in its words, until it is mended", async () => {
  const page = await openLesson("fog?end=nine", SMALL_PHONE);
  await type(page, "start", "2,5");
  assert.equal((await call(page, "getParams")).start, 2.5);
  await type(page, "start", "99999");
  const remark = page.locator("[data-param=start] .remark");
  assert.match(await remark.innerText(), /“Start.*” takes a number from/);
  await assertOnScreen(page, remark);
  await type(page, "start", "7");
  assert.equal(await remark.textContent(), "");
  assert.ok(
    (await box(page, "start").evaluate((box) =>
      Number.parseFloat(getComputedStyle(box).fontSize),
    )) >= 16,
  );

  await assertOnScreen(page, page.locator(".notice"));
  await type(page, "end", "400");
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a file's refusal is on screen, and goes when another file opens", async () => {
  const page = await openLesson("lighting", { viewport: { width: 700, height: 500 } });
  const choose = async (name, text) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open…")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await choose("bad.obj", "v 0 0 0");
  await notice(page, "bad.obj was not opened");
  await assertOnScreen(page, page.locator(".notice"));
  await loadFiles(page, { "good.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3" });
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a pitfall says what it changed, and the reader's settings come back", async () => {
  const page = await openLesson("sky?fov=80&heading=20");
  const mine = await call(page, "getParams");
  await box(page, "repeat_wrap").check();
  assert.match(await page.locator(".symptoms").innerText(), /Field of view.*: 14/);
  await box(page, "repeat_wrap").uncheck();
  await press(page, "Back to my settings");
  assert.deepEqual(await call(page, "getParams"), mine);
  await press(page, "Reset the controls");
  assert.equal(await call(page, "link"), "#sky?paused=1");
  await press(page, "Back to my settings");
  assert.deepEqual(await call(page, "getParams"), mine);
});

test("an embed's controls are reset to the instructor's values", async () => {
  const page = await openHost('<frame-lab lesson="fog" params="start=300"></frame-lab>');
  await call(page, "setParams", { start: 5 });
  await press(page, "Reset the controls");
  assert.equal((await call(page, "getParams")).start, 300);
});

test("only a symptom that is on screen is described, and an overridden control says so", async () => {
  const page = await openLesson("vectors", { viewport: { width: 1366, height: 700 } });
  const symptoms = () => page.locator(".symptoms").innerText();
  const places = () =>
    page
      .locator(".pitfalls input")
      .evaluateAll((boxes) => boxes.map((box) => box.getBoundingClientRect().y));
  await page.locator(".bench").evaluate((bench) => bench.scrollIntoView());
  const before = await places();
  await box(page, "dot_as_length").check();
  const [first] = (await symptoms()).split("\n");
  await box(page, "wrong_brackets").check();
  assert.ok(!(await symptoms()).includes(first));
  assert.deepEqual(await places(), before);
  await press(page, "Show it");
  assert.ok((await symptoms()).includes(first));

  await go(page, "springs?explicit_explodes=1");
  assert.match(
    await page.locator("[data-param=integrator]").innerText(),
    /^Integrator\s+Set by the mistake/,
  );
});

test("the wheel scrolls the page unless the lesson zooms; after Restart the arrows play", async () => {
  const page = await openLesson("textures");
  const turn = async () => {
    await page.locator(".screen").click({ position: { x: 20, y: 200 } });
    return page
      .locator(".screen")
      .evaluate((screen) =>
        screen.dispatchEvent(new WheelEvent("wheel", { deltaY: 100, cancelable: true })),
      );
  };
  const scrolls = [];
  for (const lesson of ["parallax", "fog", "tile-map?tool=pan", "adventure"]) {
    await go(page, lesson);
    scrolls.push(await turn());
  }
  assert.deepEqual(scrolls, [true, false, false, true]);

  const restart = page.getByRole("button", { name: "Restart" });
  for (const use of [() => restart.click(), () => restart.press("Enter")]) {
    await use();
    const [before, top] = [await call(page, "readouts"), await page.evaluate("scrollY")];
    await page.keyboard.down("ArrowDown");
    await call(page, "step", 20);
    await page.keyboard.up("ArrowDown");
    assert.match(await call(page, "link"), /replay=.*Keys/);
    assert.notDeepEqual(await call(page, "readouts"), before);
    assert.equal(await page.evaluate("scrollY"), top);
  }
});

test("Ctrl+Z undoes on a Russian layout", async () => {
  const page = await openLesson("tile-map?layer=2&cell=5,6");
  await page.locator(".screen").press("Space");
  assert.equal(await idAtCursor(page), 11);
  await page.locator(".screen").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  assert.equal(await idAtCursor(page), -1);
});

test("pasted characters are named and replaced, and a comment above #version is explained", async () => {
  const page = await openLesson("fog", SMALL_PHONE);
  await openEditor(page, FOG_FRAG);
  const original = `${read(FOG_FRAG)}// 雾 — a comment may hold anything\n`;
  await typeShader(
    page,
    original.replaceAll("    ", "\xa0".repeat(4)).replace("o_color =", "o_cоlor ＝"),
  );
  await verdict(page, "a no-break space (U+00A0)");
  await assertOnScreen(page, page.locator(".verdict-row"));
  await press(page, "Replace such characters");
  await until(async () => (await call(page, "shaders"))[FOG_FRAG] === original);
  await typeShader(page, `// mine\n${original}`);
  await verdict(page, "line 2: #version must be the very first line");
});
