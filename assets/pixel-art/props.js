// The things that stand on the ground in tiles.png.

import { Canvas, hash, PAPER, RAMPS, tone } from "./canvas.js";

const { bark, blue, brick, gold, leaf, pine, stone, teal } = RAMPS;
const tile = () => new Canvas(16, 16);

/** @type {(rows: string[], ramp: import("./canvas.js").Ramp) => Canvas} */
function icon(rows, ramp) {
  const colors = { 0: ramp[0], 1: ramp[1], 2: ramp[2], 3: ramp[3], w: PAPER };
  return tile()
    .letters(8 - Math.ceil((rows[0]?.length ?? 0) / 2), 13 - rows.length, rows, colors)
    .outline();
}

export const SMALL_PROPS = [
  tile()
    .ball(5, 10, 4, 4, leaf, 0.3)
    .ball(11, 10, 4, 4, leaf, 0.3)
    .ball(8, 7, 5, 4.5, leaf, 0.3)
    .outline(pine[0]),
  tile().ball(7, 9, 6, 5, stone, 0.15).ball(12, 12, 3, 2.5, stone).outline(),
  tile()
    .rect(4, 8, 8, 5, bark[1])
    .rect(3, 12, 10, 2, bark[1])
    .ball(8, 8, 4, 2.5, [bark[2], bark[3], bark[3], bark[3]])
    .rect(7, 7, 2, 1, bark[2])
    .outline(),
  tile()
    .rect(0, 6, 16, 2, bark[2])
    .rect(0, 10, 16, 2, bark[2])
    .rect(6, 3, 3, 11, bark[3])
    .rect(8, 3, 1, 11, bark[2])
    .outline(bark[0]),
  tile()
    .rect(7, 9, 2, 6, bark[1])
    .rect(2, 3, 12, 7, bark[3])
    .rect(4, 5, 8, 1, bark[1])
    .rect(4, 7, 5, 1, bark[1])
    .outline(),
  tile()
    .rect(2, 4, 12, 10, bark[1])
    .rect(2, 4, 12, 4, bark[2])
    .rect(2, 8, 12, 1, bark[0])
    .rect(2, 4, 2, 10, gold[1])
    .rect(12, 4, 2, 10, gold[1])
    .rect(7, 7, 2, 3, gold[2])
    .outline(),
  icon([".2333w2.", "23w33322", "2333w221", ".111111.", "...ww...", "...ww..."], brick),
  tile().letters(
    3,
    3,
    [
      "...b.....",
      "...b...b.",
      "b..g...b.",
      "b..g...g.",
      "g..g..g..",
      ".g.g..g..",
      ".g.g.gg..",
      "..gggg...",
    ],
    { b: bark[1], g: leaf[1] },
  ),
  icon(
    ["..33332..", ".3w33221.", "333322211", ".2222111.", "..22211..", "...211...", "....1...."],
    teal,
  ),
  icon([".332.......", "3...2......", "3...2222221", "2...1...2.1", ".211....1.1"], gold),
  icon(
    [
      "..3322..",
      ".3w3221.",
      "33231221",
      "33231221",
      "32231211",
      "22211211",
      ".222111.",
      "..1111..",
    ],
    gold,
  ),
  icon(
    [
      ".33...32.",
      "3w33.3322",
      "333333222",
      "333332221",
      ".3322221.",
      "..22221..",
      "...221...",
      "....1....",
    ],
    brick,
  ),
  tile().ball(7, 9, 5, 3.5, leaf).letters(6, 6, [".w.", "wyw", ".w."], { w: PAPER, y: gold[2] }),
  tile()
    .ball(8, 8.5, 5.5, 6.5, bark)
    .rect(3, 5, 10, 1, stone[1])
    .rect(3, 11, 10, 1, stone[1])
    .outline(),
  tile()
    .rect(2, 2, 12, 12, bark[3])
    .rect(4, 4, 8, 8, bark[1])
    .paint((x, y) =>
      x > 3 && x < 12 && y > 3 && y < 12 && Math.abs(x + y - 15) < 2 ? bark[2] : undefined,
    )
    .outline(),
  tile()
    .rect(3, 1, 1, 14, PAPER)
    .letters(4, 2, ["33333...", "33333333", "33333322", "22222..."], { 3: brick[3], 2: brick[2] })
    .outline(),
];

const trunk = () =>
  new Canvas(32, 32)
    .rect(13, 20, 6, 10, bark[1])
    .rect(17, 20, 2, 10, bark[0])
    .rect(12, 28, 8, 2, bark[1])
    .rect(14, 24, 1, 4, bark[2]);

/** 32 × 32. @param {import("./canvas.js").Ramp} leaves */
export function oak(leaves) {
  const tree = trunk();
  for (const [x, y, radius] of /** @type {const} */ ([
    [16, 9, 8],
    [8, 14, 7],
    [24, 14, 7],
    [11, 19, 6],
    [21, 19, 6],
    [15, 13, 7],
  ])) {
    tree.ball(x, y, radius, radius * 0.9, leaves, 0.35);
  }
  return tree.outline();
}

/** 32 × 32. */
export function fir() {
  const tree = trunk();
  for (const [top, height, reach] of /** @type {const} */ ([
    [12, 14, 14],
    [6, 13, 11],
    [1, 11, 8],
  ])) {
    tree.paint((x, y) => {
      const [across, down] = [(x + 0.5 - 16) / reach, (y + 1 - top) / height];
      const hem = 1 - (x % 4 < 2 ? 0 : 0.09) - 0.12 * across * across;
      return Math.abs(across) > down || down > hem
        ? undefined
        : tone(pine, 0.34 + 0.3 * down - 0.5 * across + (hash(x, y >> 1) - 0.5) * 0.25);
    });
  }
  return tree.outline();
}

/** 48 × 48. @param {import("./canvas.js").Ramp} roof */
export function cottage(roof) {
  const house = new Canvas(48, 48)
    .rect(4, 26, 40, 20, PAPER)
    .rect(4, 27, 40, 3, stone[3])
    .rect(4, 43, 40, 3, stone[2]);
  house.paint((x, y) => {
    if (y < 6 || y > 26 || Math.abs(x - 23.5) > 17 + (y - 6) * 0.3) return undefined;
    const seam = (x + (Math.floor((y - 7) / 4) % 2) * 3) % 6 === 0;
    return y === 26 ? roof[0] : y < 8 ? roof[3] : y % 4 === 2 || seam ? roof[1] : roof[2];
  });
  house.rect(33, 2, 5, 9, stone[2]).rect(32, 1, 7, 2, stone[3]).rect(36, 3, 2, 8, stone[1]);
  for (const x of [8, 32]) {
    house
      .rect(x, 32, 8, 8, bark[1])
      .rect(x + 1, 33, 6, 6, blue[2])
      .rect(x + 1, 33, 3, 2, blue[3])
      .rect(x - 1, 39, 10, 2, leaf[2]);
  }
  return house
    .rect(19, 32, 10, 14, bark[0])
    .rect(20, 33, 8, 13, bark[2])
    .rect(26, 39, 1, 2, gold[2])
    .outline();
}
