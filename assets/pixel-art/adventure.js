// adventure.png: 16 px cells. A slime squat and tall, three frames of a sparkle, and a gate of two.

import { Canvas, OUTLINE, PAPER, RAMPS } from "./canvas.js";

const { bark, gold, stone } = RAMPS;
const VIOLET = /** @type {const} */ ([0x5d4696, 0x8c6bd1, 0xbf9bff, 0xe4d4ff]);

/** @type {(radiusX: number, radiusY: number) => Canvas} */
function slime(radiusX, radiusY) {
  const middle = 16 - radiusY;
  const body = new Canvas(16, 15).ball(8, middle, radiusX, radiusY, VIOLET);
  return new Canvas(16, 16)
    .stamp(0, 0, body)
    .letters(5, middle - 2, ["we..we", "ee..ee", "......", "..ee.."], { w: PAPER, e: OUTLINE })
    .outline();
}

/** @param {number} reach */
function sparkle(reach) {
  return new Canvas(16, 16).paint((x, y) => {
    const [across, down] = [Math.abs(x - 8), Math.abs(y - 8)];
    if (across + down <= reach / 2) return PAPER;
    return across * down === 0 && across + down <= reach ? gold[3] : undefined;
  });
}

const gate = new Canvas(32, 16)
  .paint((x, y) => (y < 1 || y > 14 ? undefined : x % 4 === 0 ? bark[0] : bark[y < 3 ? 3 : 2]))
  .rect(0, 4, 32, 2, stone[0])
  .rect(0, 11, 32, 2, stone[0])
  .rect(12, 4, 8, 9, OUTLINE)
  .rect(13, 5, 6, 7, gold[2])
  .rect(15, 7, 2, 3, OUTLINE)
  .outline();

const sheet = new Canvas(112, 16);
for (const [column, cell] of [
  slime(7, 5),
  slime(6, 6),
  ...[1, 2, 4].map(sparkle),
  gate,
].entries()) {
  sheet.stamp(16 * column, 0, cell);
}
sheet.save(new URL("adventure.png", import.meta.url));
