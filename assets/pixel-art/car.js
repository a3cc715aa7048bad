// car.png: 32 × 18, facing right. Its tyres are pure black, the colour of its clear pixels, so that
// lessons can show why a colour does not tell what a sprite covers.

import { Canvas, PAPER, RAMPS } from "./canvas.js";

const { blue, brick, gold, stone } = RAMPS;
const COLORS = {
  h: brick[3],
  r: brick[2],
  d: brick[1],
  D: brick[0],
  w: blue[3],
  W: PAPER,
  b: blue[2],
  y: gold[2],
  Y: gold[3],
  s: stone[3],
  S: stone[2],
};

const BODY = [
  ".......hhhhhhhhhhh............",
  "......hrrrrrrrrrrrr...........",
  ".....hrwwWwwrwwWwwwr..........",
  ".....rwwWwwwrwWwwwwwr.........",
  "....hrwwwwbbrwwwwbbbbr........",
  "....rrbbbbbbrbbbbbbbbbr.......",
  ".hhhhhhhhhhhhhhhhhhhhhhhhhh...",
  "hrrrrrrrrrrrdrrrrrrrrdrrrrrhh.",
  "yrrrrrrrrrrrdrssrrrrrdrrrrrYY.",
  "yrrrrrrrrrrrdrrrrrrrrdrrrrryy.",
  "ddddddddddddDddddddddDddddddd.",
  "sssddddddddddddddddddddddddsss",
  "SSSDDDDDDDDDDDDDDDDDDDDDDDDSSS",
];

const car = new Canvas(32, 18).letters(1, 1, BODY, COLORS).outline();
for (const x of [8, 24]) {
  car.ball(x, 14, 4.2, 4.2, [0, 0, 0, 0]).ball(x, 14, 2, 2, stone);
}
car.save(new URL("car.png", import.meta.url));
