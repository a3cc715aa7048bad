// The input for a list parameter, as the transforms lesson uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dragBy, openLesson, until } from "./support.js";

const STEP = "Steps, first to last: item";

async function open(steps) {
  const page = await openLesson(`transforms?steps=${steps}`);
  const current = () =>
    page.locator("frame-lab").evaluate(async (lab) => (await lab.getParams()).steps.join());
  return { page, becomes: (text) => until(async () => (await current()) === text) };
}

test("a list is reordered, changed, added to and emptied by keyboard alone", async () => {
  const { page, becomes } = await open("translate:1:0:0,rotate-y:45,scale:2:2:2");
  await page.getByRole("button", { name: `Move down: ${STEP} 1` }).focus();
  // The focus travels with the item, and the third press finds it already last.
  for (let press = 0; press < 3; press++) await page.keyboard.press("Enter");
  await becomes("rotate-y:45,scale:2:2:2,translate:1:0:0");

  await page.getByRole("button", { name: "Add an item" }).press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.getByLabel(`${STEP} 4: degrees`).fill("-30");
  await page.keyboard.press("Enter");
  await becomes("rotate-y:45,scale:2:2:2,translate:1:0:0,rotate-x:-30");

  await page.getByRole("button", { name: `Remove: ${STEP} 2` }).focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
  await becomes("");
  await page.keyboard.press("Enter");
  await becomes("translate:1:0:0");
});

test("a number can be dragged, and one that is refused is explained and put back", async () => {
  const { page, becomes } = await open("translate:1:0:0,rotate-y:45");
  const angle = page.getByLabel(`${STEP} 2: degrees`);
  await dragBy(page, angle, 20, 0);
  await dragBy(page, page.getByLabel(`${STEP} 1: x`), -25, 0);
  await becomes("translate:0.5:0:0,rotate-y:65");

  await angle.click();
  await page.keyboard.type("999\n");
  assert.match(
    await page.locator("[data-param=steps] .remark").textContent(),
    /at most 6 items .* within ±360/,
  );
  assert.equal(await angle.inputValue(), "65");
});

test("a full list takes no more, and its widest items fit a column of 270 pixels", async () => {
  const { page } = await open(Array(6).fill("rotate:-0.5:-0.5:1:-135").join());
  assert.ok(await page.getByRole("button", { name: "Add an item" }).isDisabled());
  const clipped = await page.locator(".controls").evaluate((controls) => {
    controls.style.width = "270px";
    const parts = [...controls.querySelectorAll(".list, .list li, .list input")];
    return parts.filter((part) => part.scrollWidth > part.clientWidth).length;
  });
  assert.equal(clipped, 0);
});
