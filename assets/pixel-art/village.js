// village.png: an opaque backdrop of 256 × 192 that repeats in both directions.

import { Canvas, hash, RAMPS } from "./canvas.js";
import { meadow, PLAIN_TILES, road, shore } from "./ground.js";
import { cottage, fir, oak, SMALL_PROPS } from "./props.js";

/** @typedef {(x: number, y: number) => boolean} Patch whether it covers a corner of the grid */

/** @type {Patch} */
const isRoad = (_, y) => y === 7;
/** @type {Patch} */
const isWater = (x, y) => y >= 9 && y <= 11 && Math.abs(x - 10) <= (y === 10 ? 3 : 2);
/** @type {(patch: Patch, x: number, y: number) => number} */
const corners = (patch, x, y) =>
  [0, 1, 2, 3].reduce((sum, bit) => sum + (Number(patch(x + (bit % 2), y + (bit >> 1))) << bit), 0);

const village = new Canvas(256, 192);
for (let y = 0; y < 12; y++) {
  for (let x = 0; x < 16; x++) {
    const [paved, wet] = [corners(isRoad, x, y), corners(isWater, x, y)];
    const grass = PLAIN_TILES[Math.floor(hash(x, y) ** 2 * 8)] ?? meadow(0, 0);
    village.stamp(16 * x, 16 * y, paved ? road(paved) : wet ? shore(wet) : grass);
  }
}

const [green, golden] = [oak(RAMPS.leaf), oak(RAMPS.autumn)];
const [bush, boulder, , fence, sign, , toadstool, , , , , , lily, barrel] = SMALL_PROPS;
for (const [x, y, thing] of /** @type {const} */ ([
  [8, 6, green],
  [52, 14, fir()],
  [88, 20, golden],
  [122, 12, fir()],
  [156, 18, green],
  [204, 10, fir()],
  [24, 40, fir()],
  [216, 42, golden],
  [2, 70, golden],
  [44, 72, green],
  [76, 54, cottage(RAMPS.brick)],
  [142, 54, cottage(RAMPS.blue)],
  [196, 70, fir()],
  [125, 86, barrel],
  [31, 88, bush],
  [224, 88, fence],
  [240, 88, fence],
  [186, 89, sign],
  [70, 124, green],
  [22, 140, fir()],
  [214, 132, green],
  [104, 124, toadstool],
  [58, 168, boulder],
  [150, 146, lily],
])) {
  if (thing) village.stamp(x, y, thing);
}
village.save(new URL("village.png", import.meta.url));
