// tiles.png: 16 columns of 16 px tiles. src/world/art/tile_art.rs names them.

import { Canvas, RAMPS } from "./canvas.js";
import { PLAIN_TILES, road, shore } from "./ground.js";
import { cottage, fir, oak, SMALL_PROPS } from "./props.js";

const atlas = new Canvas(256, 112);
const everyCorner = Array.from({ length: 16 }, (_, corners) => corners);
for (const [row, tiles] of [
  PLAIN_TILES,
  everyCorner.map(shore),
  everyCorner.map(road),
  SMALL_PROPS,
].entries()) {
  for (const [column, tile] of tiles.entries()) atlas.stamp(16 * column, 16 * row, tile);
}
atlas.stamp(0, 64, oak(RAMPS.leaf)).stamp(32, 64, fir()).stamp(64, 64, oak(RAMPS.autumn));
atlas.stamp(96, 64, cottage(RAMPS.brick)).stamp(144, 64, cottage(RAMPS.blue));
atlas.save(new URL("tiles.png", import.meta.url));
