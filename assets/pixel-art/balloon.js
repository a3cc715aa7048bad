// balloon.png: an opaque picture of 64 × 64, with clouds of pure white.

import { Canvas, RAMPS, tone } from "./canvas.js";

const { bark, blue, brick, gold, stone } = RAMPS;
const WHITE = 0xffffff;

const sky = new Canvas(64, 64).paint((x, y) => {
  const dithered = y + ((x + y) % 2) * 3;
  return dithered < 18 ? blue[1] : dithered < 46 ? blue[2] : blue[3];
});
for (const [x, y, radius] of /** @type {const} */ ([
  [5, 46, 6],
  [13, 43, 7],
  [20, 47, 5],
  [47, 42, 5],
  [54, 38, 7],
  [61, 42, 5],
  [8, 12, 4],
  [13, 13, 3],
])) {
  sky.ball(x, y, radius, radius * 0.7, [stone[3], WHITE, WHITE, WHITE]);
}

const envelope = new Canvas(64, 64).paint((x, y) => {
  const down = (y + 0.5 - 23) / 15;
  const reach = down < 0.6 ? 14.5 * Math.sqrt(1 - down * down) : 11.6 - (down - 0.6) * 10.5;
  const across = (x + 0.5 - 32) / reach;
  if (!(Math.abs(across) < 1) || y > 42) return undefined;
  const gore = Math.round((Math.asin(across) / Math.PI) * 6.4);
  return tone(gore % 2 ? brick : gold, 0.68 - 0.2 * across - 0.16 * down);
});
const basket = new Canvas(64, 64).rect(28, 49, 8, 6, bark[2]).rect(28, 49, 8, 2, bark[3]);

sky.rect(28, 43, 1, 6, bark[0]).rect(35, 43, 1, 6, bark[0]);
sky.stamp(0, 0, envelope.outline()).stamp(0, 0, basket.outline());
sky.save(new URL("balloon.png", import.meta.url));
