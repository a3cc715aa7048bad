// Walk with the arrow keys. The sheet is on the right, with the cell that is showing lit up.

import { AMBER, SLATE } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { loadImage, simulate, watchKeys } from "./helpers/page.js";
import { createSpritePainter, fill, pixelArtContext } from "./helpers/sprites.js";
import { add, clamp, scale, subtract } from "./helpers/vectors.js";

// The key that each row of the sheet is for, and the way that its pictures face.
const ROWS = [
  { key: "ArrowUp", way: [0, -1] },
  { key: "ArrowRight", way: [1, 0] },
  { key: "ArrowDown", way: [0, 1] },
  { key: "ArrowLeft", way: [-1, 0] },
];
// Try a longer stride, and the feet seem to slide.
const [STRIDE, SECONDS_A_STEP] = [4, 0.12];
const [SPRITE, FIELD] = [[16, 24], [256, 192]];

// Feet together, one foot forward, together again, the other foot: four beats from three columns.
const column = (beat) => [1, 2, 1, 0][beat % 4];

// The rectangle of the sheet to copy.
const cell = (column, row, [width, height]) => [column * width, row * height, width, height];

// The walker moves only when its picture changes, so the legs and the ground keep time.
const step = (position, row) => add(position, scale(STRIDE, ROWS[row].way));

// A position is the sprite's top left corner, so the rest of it needs room to the right and below.
const limit = (screen, sprite) => subtract(screen, sprite);

const keep_within = (position, limit) => position.map((at, axis) => clamp(at, 0, limit[axis]));

const gl = pixelArtContext(320, 192);
const drawVillage = createSpritePainter(gl, await loadImage("village"));
const drawWalker = createSpritePainter(gl, await loadImage("walker"));
const held = watchKeys();
const walker = { position: [40, 94], row: 1, beat: 0, wait: 0 };

// The game's own clock says when the next picture is due, and not the keyboard's repeat.
function tick(seconds) {
  const row = ROWS.findIndex(({ key }) => held.has(key));
  walker.wait -= seconds;
  if (row < 0) Object.assign(walker, { beat: 0, wait: 0 });
  else if (walker.wait <= 0) {
    const position = keep_within(step(walker.position, row), limit(FIELD, SPRITE));
    Object.assign(walker, { position, row, beat: walker.beat + 1, wait: SECONDS_A_STEP });
  }
}

simulate(tick, () => {
  const source = cell(column(walker.beat), walker.row, SPRITE);
  clearScreen(gl, SLATE);
  drawVillage([0, 0, ...FIELD], [0, 0]);
  drawWalker(source, walker.position);

  fill(gl, add(source, [264, 48, 0, 0]), AMBER);
  drawWalker([0, 0, 48, 96], [264, 48]);
});
