import assert from "node:assert/strict";
import { test } from "node:test";
import { holdButton, holdKey, label, readouts } from "./playing.js";
import { call, openLesson, PHONE, until } from "./support.js";

test("adventure: the keys fetch a gem, lose to a slime and start again", async () => {
  const page = await openLesson("adventure");
  await holdKey(page, "ArrowRight", 48);
  await holdKey(page, "s", 48);
  assert.equal((await readouts(page)).gems, 1);

  await holdKey(page, "ArrowLeft", 120);
  await call(page, "step", 1200);
  assert.match(await label(page, "lost_hint"), /^1 of 8 gems/);

  await holdKey(page, "Space", 1);
  const { phase, gems, hearts } = await readouts(page);
  assert.deepEqual([phase, gems, hearts], ["playing", 0, 3]);
});

test("adventure: a key explains a stopped clock, and walks once it runs", async () => {
  const page = await openLesson("adventure");
  await page.locator(".screen").focus();
  await page.keyboard.down("ArrowLeft");
  await until(async () => /clock is stopped/.test(await page.locator(".message").textContent()));
  await call(page, "play");
  await until(async () => (await readouts(page))["p.x"] < 330);
  assert.equal(await page.locator(".message").textContent(), "");
});

test("adventure: a phone's buttons walk, and stop when let go", async () => {
  const page = await openLesson("adventure", PHONE);
  await holdButton(page, "right", 48);
  await holdButton(page, "down", 48);
  await call(page, "step", 60);
  const now = await readouts(page);
  assert.deepEqual([now.gems, Math.round(now["p.x"]), Math.round(now["p.y"])], [1, 376, 296]);
});
