// Walk with the arrow keys, and find every gem.

import { arrows, loadImage, show, simulate, watchKeys } from "./helpers/page.js";
import { createSpritePainter, pixelArtContext, tileAt } from "./helpers/sprites.js";
import { add, clamp, distance, normalise, scale, subtract } from "./helpers/vectors.js";

const MAP = [ // Try a level of your own: # is a wall, b a bush, ~ water and * a gem.
  "########################",
  "#.....#........b......*#",
  "#..*..#..~~~...b..###..#",
  "#..####...~~~.....#*#..#",
  "#......................#",
  "#.b..*.......bb........#",
  "#......###....b...~~~..#",
  "#..b...#*.........~~~..#",
  "#.~~~..###..b...####.###",
  "#*.........*....#...*..#",
  "########################",
];
const TILES = { "#": 13, b: 48, "~": 9 };
// The speed is in pixels a second. Only the feet collide, so the head can overlap a wall behind it.
const [SCREEN, CELL, SPEED, FEET] = [[256, 160], 16, 80, [8, 6]];

// The way that the player wants to go. Unless it is normalised, a diagonal is √2 times as fast.
const heading = (wish) => (wish.some((part) => part !== 0) ? normalise(wish) : wish);

// The first and the last cell that the box round the feet overlaps.
const cells_under = (feet) => [
  feet.map((at, axis) => Math.floor((at - FEET[axis] / 2) / CELL)),
  feet.map((at, axis) => Math.ceil((at + FEET[axis] / 2) / CELL) - 1),
];

// Only those few cells are looked at, however large the map is.
function can_stand(feet) {
  const [[left, top], [right, bottom]] = cells_under(feet);
  return [top, bottom].every((y) => [left, right].every((x) => !(MAP[y][x] in TILES)));
}

// Tries each axis by itself, so a walker who meets a wall at a slant slides along it.
function slide(feet, [dx, dy]) {
  const across = can_stand(add(feet, [dx, 0])) ? add(feet, [dx, 0]) : feet;
  return can_stand(add(across, [0, dy])) ? add(across, [0, dy]) : across;
}

// Gems are not on the grid. Each is a circle, with a radius of `reach`.
const touches = (feet, thing, reach) => distance(feet, thing) < reach;

// The camera follows the walker, but stops half a screen short of each edge of the map.
const camera_centre = (feet, screen, map) =>
  feet.map((at, axis) => Math.round(clamp(at, screen[axis] / 2, map[axis] - screen[axis] / 2)));

const gl = pixelArtContext(256, 160);
const drawTile = createSpritePainter(gl, await loadImage("tiles"));
const drawWalker = createSpritePainter(gl, await loadImage("walker"));
const held = watchKeys();
const cells = MAP.flatMap((line, y) => [...line].map((sign, x) => ({ sign, at: [x, y] })));
let gems = cells.filter(({ sign }) => sign === "*").map(({ at }) => add(scale(CELL, at), [8, 8]));
const walker = { feet: [136, 88], row: 2, walked: 0 };

function tick(seconds) {
  const [x, y] = heading(arrows(held));
  walker.feet = slide(walker.feet, scale(SPEED * seconds, [x, y]));
  walker.walked = x || y ? walker.walked + SPEED * seconds : 0;
  if (x || y) walker.row = x ? 2 - Math.sign(x) : 1 + Math.sign(y); // up, right, down, left
  gems = gems.filter((gem) => !touches(walker.feet, gem, 10));
}

// There is no depth test. The order alone says what is in front: ground, walls, gems, walker.
simulate(tick, () => {
  const centre = camera_centre(walker.feet, SCREEN, scale(CELL, [MAP[0].length, MAP.length]));
  const onScreen = (point) => add(subtract(point, centre), scale(0.5, SCREEN));
  for (const { sign, at } of cells) {
    drawTile(tileAt((at[0] ** 2 + 3 * at[1]) % 4), onScreen(scale(CELL, at)));
    if (sign in TILES) drawTile(tileAt(TILES[sign]), onScreen(scale(CELL, at)));
  }
  for (const gem of gems) drawTile(tileAt(56), onScreen(subtract(gem, [8, 8])));
  const column = [1, 2, 1, 0][Math.floor(walker.walked / 8) % 4];
  drawWalker([16 * column, 24 * walker.row, 16, 24], onScreen(subtract(walker.feet, [8, 21])));
  show(gems.length > 0 ? `Gems left: ${gems.length}` : "You have found them all!");
});
