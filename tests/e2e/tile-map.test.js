import assert from "node:assert/strict";
import { test } from "node:test";
import { storedItems } from "./editing.js";
import { idAtCursor, save } from "./map-editing.js";
import { call, openLesson, PHONE, ready, until } from "./support.js";

/** The cursor is on an empty cell of the top layer, and the brush holds id 11. */
const LINK = "tile-map?layer=2&cell=5,6";

test("a finger paints, a button undoes, and a pinch zooms without painting", async () => {
  const page = await openLesson(LINK, PHONE);
  const box = await page.locator(".screen").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 4];
  await page.touchscreen.tap(x, y);
  assert.equal(await idAtCursor(page), 11);
  await page.locator(".pad [data-key=undo]").tap();
  assert.equal(await idAtCursor(page), -1);

  await page.locator(".screen").focus();
  const [before, input] = [await storedItems(page), await page.context().newCDPSession(page)];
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
  assert.deepEqual(await storedItems(page), before);
});

test("a map stored by version 1 opens whole", async () => {
  const page = await openLesson(LINK);
  await page.evaluate(() =>
    localStorage.setItem(
      "framelab.tile-map",
      "framelab-level 1 3 1 1 1 41 1 3f800000 2 5 1 0 1b657b87",
    ),
  );
  await page.reload();
  await ready(page);
  await until(async () => (await call(page, "readouts")).columns === 3);
  const { name, buffer } = await save(page, "CSV");
  assert.deepEqual([name, String(buffer)], ["tile-map.csv", "4,4,-1\n"]);
});
