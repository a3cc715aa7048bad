import assert from "node:assert/strict";
import { test } from "node:test";
import { importTypeScript } from "./support.js";

const { Pace } = await importTypeScript("www/engine/pace.ts");

test("a frame's time includes the waits for it, and none of that time is lost to the clock", () => {
  const pace = new Pace();
  for (let waits = 0; waits < 3; waits++) pace.wait(0.125);
  assert.deepEqual([pace.admit(0.125, true), pace.latest, pace.stalls], [0.5, 500, true]);
  assert.deepEqual([pace.admit(0.125, true), pace.latest, pace.stalls], [0.125, 125, false]);
});

test("a slow frame is remembered through a rest", () => {
  const pace = new Pace();
  pace.admit(0.5, true);
  pace.admit(0.016, false);
  pace.admit(0, true);
  assert.ok(pace.stalls);
});
