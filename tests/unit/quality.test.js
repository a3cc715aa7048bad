import assert from "node:assert/strict";
import { test } from "node:test";
import { importTypeScript } from "./support.js";

const { Quality } = await importTypeScript("www/engine/quality.ts");

/** Returns how often the level changed. No frame is quicker than the display's 60 Hz. */
function play(quality, frames, cost) {
  let changes = 0;
  for (let frame = 0; frame < frames; frame++)
    changes += Number(quality.record(Math.max(16.7, cost(quality, frame))));
  return changes;
}
const byPixels =
  (full) =>
  ({ multisample, resolution }) =>
    full * resolution ** 2 * (multisample ? 2 : 1);
const levelOf = ({ multisample, resolution }) => [multisample, resolution];

test("a device gives up no more than it must", () => {
  const levels = [10, 30, 60, 300].map((full) => {
    const quality = new Quality(false);
    play(quality, 600, byPixels(full));
    return levelOf(quality);
  });
  assert.deepEqual(levels, [
    [true, 1],
    [false, 1],
    [false, 0.75],
    [false, 0.5],
  ]);
});

test("it recovers when the load passes, and at once when the lesson rests", () => {
  const quality = new Quality(false);
  play(quality, 60, byPixels(300));
  play(quality, 400, byPixels(5));
  assert.deepEqual(levelOf(quality), [true, 1]);
  play(quality, 60, byPixels(300));
  assert.deepEqual([quality.restore(), ...levelOf(quality)], [true, true, 1]);
});

test("it recovers on a display that is held to 30 frames a second", () => {
  const quality = new Quality(false);
  play(quality, 60, byPixels(300));
  play(quality, 400, () => 33.4);
  assert.deepEqual(levelOf(quality), [true, 1]);
});

test("a device on the edge tries the better level less and less often", () => {
  const cost = ({ multisample }) => (multisample ? 50 : 15);
  assert.ok(play(new Quality(false), 36_000, cost) < 20);
});

test("the picture is not blurred for nothing, nor for one hitch, nor if it is pixel art", () => {
  const [byVertices, hitching, pixelArt] = [false, false, true].map((art) => new Quality(art));
  play(byVertices, 600, () => 200);
  play(hitching, 600, (_, frame) => (frame % 10 ? 10 : 500));
  play(pixelArt, 600, byPixels(300));
  assert.deepEqual(
    [byVertices.resolution, hitching.multisample, pixelArt.resolution],
    [1, true, 1],
  );
});

test("each rest takes back a level, even on a display too slow to prove the device quick", () => {
  const quality = new Quality(false);
  play(quality, 60, byPixels(300));
  const levels = [1, 2, 3].map(() => {
    quality.restore();
    play(quality, 60, () => 38);
    return levelOf(quality);
  });
  assert.deepEqual(levels, [
    [false, 0.75],
    [false, 1],
    [true, 1],
  ]);
});

test("after any run of quick frames, one verdict is enough to notice slow ones", () => {
  for (let quick = 100; quick < 106; quick++) {
    const quality = new Quality(false);
    play(quality, quick, () => 5);
    assert.equal(
      play(quality, 6, () => 50),
      1,
    );
  }
});
