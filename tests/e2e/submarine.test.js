import assert from "node:assert/strict";
import { test } from "node:test";
import { holdButton, holdKey, label, readouts } from "./playing.js";
import { call, newPage, openLesson, PHONE, ready, until, urlOf } from "./support.js";

test("submarine: the keys start a game, steer, and quit after it is over", async () => {
  const page = await openLesson("submarine");
  await holdKey(page, "Space", 200);
  await holdKey(page, "ArrowRight", 60);
  const { state, ship } = await readouts(page);
  assert.deepEqual([state, ship], ["run", 181.5]);

  await until(async () => {
    await call(page, "step", 300);
    return (await readouts(page)).state === "restart";
  });
  assert.equal(await label(page, "game_over"), "Game over");
  await call(page, "step", 370);
  await holdKey(page, "ArrowRight", 4);
  await holdKey(page, "Enter", 4);
  assert.equal(await label(page, "clean_up"), "clean-up ×1");
});

test("submarine: a phone's buttons start a game and steer", async () => {
  const page = await openLesson("submarine", PHONE);
  await holdButton(page, "space", 200);
  await holdButton(page, "left", 60);
  await call(page, "step", 60);
  const { state, ship } = await readouts(page);
  assert.deepEqual([state, ship], ["run", 106.5]);
});

/** Runs in the page: counts audio contexts, and the voices that they start. */
function listen() {
  const heard = { contexts: 0, voices: 0 };
  window.heard = heard;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts += 1;
    }
  };
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (when) {
      heard.voices += 1;
      start.call(this, when);
    };
  }
}

test("submarine: there is no sound until it is asked for", async () => {
  const page = await newPage();
  await page.addInitScript(listen);
  await page.goto(urlOf("index.html#submarine?begin=run"));
  await ready(page);
  await holdKey(page, "Space", 4);
  assert.deepEqual(await page.evaluate("heard"), { contexts: 0, voices: 0 });

  await page.getByLabel("Sound", { exact: true }).check();
  await until(() => page.evaluate("heard.voices === 1"));
  await holdKey(page, "Space", 4);
  assert.deepEqual(await page.evaluate("heard"), { contexts: 1, voices: 2 });
  assert.equal(await page.locator(".notice").count(), 0);
});
