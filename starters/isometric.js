// An ordinary grid, turned by 45° and squashed. Move the pointer, and the walker follows its cell.

import { SLATE } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate, loadImage, pixelsOf, show, watchPointer } from "./helpers/page.js";
import { createSpritePainter, pixelArtContext } from "./helpers/sprites.js";
import { add, clamp, subtract } from "./helpers/vectors.js";

// The width and height of one diamond, and where the middle of cell (0, 0) is on the screen.
const [TILE, ORIGIN] = [[32, 16], [160, 44]];

// The axis i runs along a line of this map, and j from line to line. Try changing some letters.
const MAP = [
  "f.o..-.f..",
  ".T...-..H.",
  "..WW.-....",
  "o....-..a.",
  "----------",
  "..H..-....",
  ".....-.~~.",
  ".==..-~~~~",
  ".==.b-.~~~",
  "a....-..~~",
];
// For each letter, its column in the atlas: the upper row has ground, and the lower has things.
const GROUND = { "-": 3, "=": 5, "~": 6 };
const THINGS = { o: 0, f: 1, a: 2, b: 3, H: 5, T: 6, W: 7 };

// How far cell (i, j) is from cell (0, 0) on the screen. A step along either axis goes half a
// diamond down. Along i it also goes half a diamond to the right, and along j to the left.
function to_screen([i, j], [width, height]) {
  return [((i - j) * width) / 2, ((i + j) * height) / 2];
}

// The inverse. `across` is (i - j) / 2 and `down` is (i + j) / 2, so their sum is i and their
// difference is j.
function to_cell([x, y], [width, height]) {
  const [across, down] = [x / width, y / height];
  return [down + across, down - across];
}

// The middles of the diamonds are the whole numbers, so rounding finds the diamond of a point.
const nearest = (cell) => cell.map((at) => Math.floor(at + 0.5));

// A tall thing hides what stands behind it, so the rows of the screen are drawn from the top down.
// The cells of one such row all have the same i + j.
function back_to_front(last, draw) {
  for (let row = 0; row <= 2 * last; row++)
    for (let i = Math.max(0, row - last); i <= Math.min(last, row); i++) draw(i, row - i);
}

// This atlas has no alpha: pure green marks what is not to be drawn.
const atlas = pixelsOf(await loadImage("isometric"));
for (let at = 0; at < atlas.data.length; at += 4)
  if (atlas.data.slice(at, at + 3).join() === "0,255,0") atlas.data[at + 3] = 0;

const gl = pixelArtContext(320, 200);
const drawSprite = createSpritePainter(gl, atlas);
const drawWalker = createSpritePainter(gl, await loadImage("walker"));

let walker = [5, 4];
watchPointer(gl.canvas, (point) => {
  const cell = nearest(to_cell(subtract(point, ORIGIN), TILE));
  walker = cell.map((at) => clamp(at, 0, MAP.length - 1));
});

animate(() => {
  clearScreen(gl, SLATE);
  back_to_front(MAP.length - 1, (i, j) => {
    const letter = MAP[j][i];
    const [x, y] = add(ORIGIN, to_screen([i, j], TILE));
    drawSprite([32 * (GROUND[letter] ?? (i + j) % 3), 0, 32, 16], [x - 16, y - 8]);
    if (letter in THINGS) drawSprite([32 * THINGS[letter], 16, 32, 64], [x - 16, y - 56]);
    if (i === walker[0] && j === walker[1]) drawWalker([16, 48, 16, 24], [x - 8, y - 21]);
  });
  show(`It is in cell (${walker.join(", ")}).`);
});
