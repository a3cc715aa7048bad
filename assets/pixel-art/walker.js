// walker.png: cells of 16 × 24. Rows face up, right, down and left; column 1 stands still.

import { Canvas, OUTLINE, RAMPS } from "./canvas.js";

const { bark, blue, brick, gold, skin, stone } = RAMPS;
const COLORS = {
  h: brick[3],
  H: brick[2],
  d: brick[1],
  y: gold[2],
  Y: gold[1],
  r: bark[1],
  s: skin[2],
  S: skin[1],
  e: OUTLINE,
  b: blue[2],
  B: blue[1],
  p: stone[0],
  k: bark[1],
};

const HAT = [
  "....hhhhhH....",
  "...hhhhhhHH...",
  "...yyyyyyYY...",
  "hhhhhhhhhhHHHH",
  ".dddddddddddd.",
];
const FRONT = [
  "..rrSSSSSSrr..",
  "..rssessessr..",
  "..rssessessr..",
  "...ssssssss...",
  "....SssssS....",
];
const BACK = [
  "..rrrrrrrrrr..",
  "..rrrrrrrrrr..",
  "..SrrrrrrrrS..",
  "...rrrrrrrr...",
  "....SSSSSS....",
];
const SIDE = [
  "...rrrrSSSS...",
  "...rrrsssess..",
  "...rrSsssess..",
  "....rsssssss..",
  ".....Sssss....",
];

const SIDE_LEGS = [
  ["....ppppp.....", "...ppp.ppp....", "..kpp...pp....", "..kk....kkk..."],
  [".....pppp.....", ".....pppp.....", ".....ppp......", ".....kkkk.....", ".....kkkkk...."],
  [".....ppppp....", "....ppp.ppp...", "...kkp...ppk..", "....kk...kk..."],
];

/**
 * @param {"up" | "right" | "down"} facing
 * @param {number} column
 */
function figure(facing, column) {
  const swing = column - 1;
  // The body dips by a pixel in mid-stride.
  const top = 2 + Math.abs(swing);
  const cell = new Canvas(16, 24);
  if (facing === "right") {
    cell.letters(1, top + 16, SIDE_LEGS[column] ?? [], COLORS);
    cell.letters(
      1,
      top + 10,
      [
        ".yYYbbbbb.....",
        ".yyYbbbbbb....",
        ".yyYbbbbbb....",
        ".YYYbbbbbb....",
        "..YYrrrrry....",
        "....BBBBBB....",
      ],
      COLORS,
    );
    cell
      .rect(7 + swing, top + 11, 2, 2, blue[1])
      .rect(7 + 2 * swing, top + 12, 2, 2, blue[1])
      .rect(7 + 3 * swing, top + 14, 2, 2, skin[2]);
  } else {
    for (const [x, arm, phase] of /** @type {const} */ ([
      [5, 2, swing],
      [9, 12, -swing],
    ])) {
      const foot = phase > 0 ? 19 : 21;
      cell
        .rect(x - 1, top + 15, 4, 3, stone[0])
        .rect(x === 5 ? 4 : 9, 18, 3, foot - 18, stone[0])
        .rect(x === 5 ? 4 : 9, foot, 3, 2, bark[1]);
      cell.rect(arm, top + 11, 2, 3 + phase, blue[1]).rect(arm, top + 14 + phase, 2, 2, skin[2]);
    }
    const chest = [
      "...bYbbbbYb...",
      "...bYbbbbYB...",
      "...bbbbbbbB...",
      "...bbbbbbBB...",
      "...rrryyrrr...",
      "...BBBBBBBB...",
    ];
    const pack = [
      "...byyyyyyb...",
      "...yyyyyyyY...",
      "...YYYrrYYY...",
      "...yyyyyyyY...",
      "...yyyyyyYY...",
      "...BYYYYYYB...",
    ];
    cell.letters(1, top + 10, facing === "up" ? pack : chest, COLORS);
  }
  const face = { up: BACK, right: SIDE, down: FRONT }[facing];
  return cell.letters(1, top, [...HAT, ...face], COLORS).outline();
}

const sheet = new Canvas(48, 96);
for (const column of [0, 1, 2]) {
  const side = figure("right", column);
  for (const [row, cell] of [
    figure("up", column),
    side,
    figure("down", column),
    side.mirrored(),
  ].entries()) {
    sheet.stamp(16 * column, 24 * row, cell);
  }
}
sheet.save(new URL("walker.png", import.meta.url));
