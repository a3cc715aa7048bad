// Walk with the arrow keys. The map has a million tiles, and only those on the screen are drawn.

import { SLATE } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { arrows, loadImage, random, show, simulate, watchKeys } from "./helpers/page.js";
import { createSpritePainter, pixelArtContext, tileAt } from "./helpers/sprites.js";
import { add, clamp, scale, subtract } from "./helpers/vectors.js";

const [SCREEN, TILE, COUNT] = [[320, 200], 16, 1000];
const SIDE = COUNT * TILE;

// Where a point of the map lands on the screen. Taking the camera's centre away puts that centre at
// (0, 0), and adding half the screen moves it to the middle.
const map_to_screen = (point, centre, screen) => add(subtract(point, centre), scale(0.5, screen));

// On one axis, the first and the last tile that the screen touches.
function visible_range(centre, screen, tile, count) {
  // Both ends round outwards, because a tile that shows only in part must still be drawn.
  // Try Math.round for both, and watch the edges.
  const first = Math.floor((centre - screen / 2) / tile);
  const last = Math.ceil((centre + screen / 2) / tile) - 1;
  // Near the edge of the map, the screen looks out over tiles that are not there.
  return [Math.max(first, 0), Math.min(last, count - 1)];
}

// The camera follows the player, but stops half a screen short of each edge of the map.
const cameraCentre = (player) =>
  player.map((at, axis) => Math.round(clamp(at, SCREEN[axis] / 2, SIDE - SCREEN[axis] / 2)));

// The map is worked out and not stored. It has lakes, with a shore tile for each way in which
// water can cover a cell's four corners.
const wet = (x, y) => Number(Math.sin(x / 3) + Math.sin(y / 2 + Math.sin(x / 5)) > 1);
function tilesAt(x, y) {
  const shore = wet(x, y) + 2 * wet(x + 1, y) + 4 * wet(x, y + 1) + 8 * wet(x + 1, y + 1);
  if (shore > 0) return [16 + shore];
  const chance = random(x + COUNT * y);
  return chance < 0.06 ? [0, 48 + Math.floor(chance * 50)] : [Math.floor(chance ** 3 * 8)];
}

const gl = pixelArtContext(320, 200);
const drawTile = createSpritePainter(gl, await loadImage("tiles"));
const drawWalker = createSpritePainter(gl, await loadImage("walker"));
const held = watchKeys();
let player = [280, 270];

function tick(seconds) {
  player = add(player, scale(90 * seconds, arrows(held))).map((at) => clamp(at, 12, SIDE - 12));
}

simulate(tick, () => {
  const centre = cameraCentre(player);
  const [left, right] = visible_range(centre[0], SCREEN[0], TILE, COUNT);
  const [top, bottom] = visible_range(centre[1], SCREEN[1], TILE, COUNT);
  clearScreen(gl, SLATE);
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) {
      const place = map_to_screen([x * TILE, y * TILE], centre, SCREEN);
      for (const id of tilesAt(x, y)) drawTile(tileAt(id), place);
    }
  drawWalker([16, 48, 16, 24], subtract(map_to_screen(player, centre, SCREEN), [8, 12]));
  show(`Now: columns ${left} to ${right}, and rows ${top} to ${bottom}.`);
});
