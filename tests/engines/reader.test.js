// One of each of a reader's jobs, by pointer and keyboard. `tests/e2e` has their details, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { read } from "../../scripts/shell.js";
import { inEachEngine } from "./support.js";

const FOG = "shaders/fog/fog.frag";
const TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

const boxOf = async (page, selector) =>
  page.run((element) => element.getBoundingClientRect().toJSON(), await page.find(selector));
const digest = (page) =>
  page.run(async () => {
    const { data } = await document.querySelector("frame-lab").capture(160, 100);
    return data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
  });

/** Runs in the page. WebDriver cannot drag a file in from outside. */
function drop(target, name, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

inEachEngine((page) => {
  test("each section that is scrolled to sets the picture, which stays in view", async () => {
    await page.open("index.html#lighting?paused=1");
    const height = await page.run(() => innerHeight);
    for (const { id } of (await page.call("sections")).slice(1)) {
      await page.run((it) => it.scrollIntoView(), await page.find(`[data-section="${id}"]`));
      await page.find(`.current[data-section="${id}"]`);
      assert.equal(await page.call("link"), `#lighting?paused=1&section=${id}`);
      const { top, bottom } = await boxOf(page, ".stage");
      assert.ok(top >= -1 && bottom <= height + 1, `the picture spans ${top} to ${bottom}`);
    }
  });

  test("a term is underlined, and a matrix's rows keep apart", async () => {
    await page.open("index.html#transforms?paused=1");
    const term = await page.find(".term");
    assert.equal(await term.getCssValue("text-decoration-style"), "dotted");
    const rows = await page.run(
      (formulas) => {
        const [first, second] = formulas.querySelector("math .matrix:has(span)").children;
        return (
          (second.offsetTop - first.offsetTop) / Number.parseFloat(getComputedStyle(first).fontSize)
        );
      },
      await page.find(".formulas"),
    );
    assert.ok(rows >= 1, `its rows are ${rows} em apart`);
  });

  test("a hat is as large as its letter's type", async () => {
    await page.open("index.html#vectors?paused=1");
    const [hat, letter] = await page.run(
      (it) => [it, it.previousElementSibling].map((part) => getComputedStyle(part).fontSize),
      await page.find("math .accent"),
    );
    assert.equal(hat, letter);
  });

  test("a linked exercise stays in view when the maths font moves the text", async () => {
    await page.open("index.html#fog?exercise=twice-as-far&paused=1");
    await page.until(() => page.run(() => document.fonts.size > 0));
    await page.run(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const gap = (await boxOf(page, ".linked")).top - (await boxOf(page, ".steps")).bottom;
    assert.ok(gap >= -1 && gap < 40, `it begins ${gap} px under the steps`);
  });

  test("the dialog of Share is no taller than what it holds", async () => {
    await page.open("index.html#fog?paused=1");
    await page.click("button", "Share");
    const spare = (await boxOf(page, ".share")).bottom - (await boxOf(page, ".audience")).bottom;
    assert.ok(spare < 30, `${spare} px are empty`);
  });

  test("a typed function draws the picture, passes, and is still there after a reload", async () => {
    const card = '[data-exercise="linear-fog"]';
    const answer =
      "float linear_fog(float d, float a, float b) { return clamp((b - d) / (b - a), 0.0, 1.0); }";
    const passed = async () =>
      (await page.call("exercises")).find(({ id }) => id === "linear-fog").passed;
    await page.open("index.html#fog?exercise=linear-fog&paused=1");
    assert.equal(await passed(), false);
    await page.click(`${card} .cm-content`);
    await page.press(Key.CONTROL, "a");
    await page.driver.actions().sendKeys(answer).perform();
    await page.find(card, "The two pictures are the same.");
    await page.click(`${card} button`, "Check");
    await page.until(passed);

    await page.open("index.html#fog?exercise=linear-fog&paused=1");
    await page.find(`${card} .cm-content`, answer);
    assert.equal(await passed(), true);
  });

  test("the inspector explains a pixel, and the debugger steps to the GPU's colour", async () => {
    await page.open("index.html#fog?paused=1");
    await page.click("button", "Inspect");
    await page.click(".picker");
    await page.click('.history [data-outcome="written"] .debug');
    const step = async () =>
      page.run((it) => Number(it.value), await page.find(".debugger [type=range]"));
    await page.find(".debugged .traced.now");
    const last = await step();
    await page.click(".debugger button", "Back");
    await page.until(async () => (await step()) < last);

    const { draw, after } = (await page.call("explainPixel", 300, 300)).events.findLast(
      ({ outcome }) => outcome === "written",
    );
    const { color } = await page.call("debugPixel", 300, 300, draw);
    for (const part of [0, 1, 2])
      assert.ok(Math.abs(color[part] - after[part]) <= 2, `${color} ${after}`);
  });

  test("a shader that does not compile is refused with its line", async () => {
    await page.open("embed.html#fog?paused=1");
    const broken = read(FOG).replace(/o_color = .*;/, "o_color = oops;");
    const [line, message] = await page.run(
      (...edit) =>
        document
          .querySelector("frame-lab")
          .setShader(...edit)
          .catch((error) => [error.line, error.message]),
      FOG,
      broken,
    );
    assert.equal(line, broken.split("\n").findIndex((text) => text.includes("oops")) + 1);
    assert.match(message, /oops/);
  });

  test("a dropped file is drawn, and it and an edited shader are kept", async () => {
    await page.open("index.html#toon?paused=1");
    const builtIn = await digest(page);
    await page.run(drop, await page.find(".stage"), "tetrahedron.obj", TETRAHEDRON);
    await page.find(".own-file", "tetrahedron.obj");
    const opened = await digest(page);
    assert.notEqual(opened, builtIn);

    await page.open("index.html#fog?paused=1");
    const edited = read(FOG).replace(/o_color = .*;/, "o_color = vec4(1, 0, 0, 1);");
    await page.call("setShader", FOG, edited);
    await page.open("index.html#toon?paused=1");
    assert.equal(await digest(page), opened);
    await page.open("index.html#fog?paused=1");
    assert.equal((await page.call("shaders"))[FOG], edited);
  });
});
