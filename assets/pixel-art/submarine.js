// submarine.png: ships and scenery, facing right. src/lessons/games/submarine/art.rs names them.

import { Canvas, hash, OUTLINE, PAPER, RAMPS, tone } from "./canvas.js";

const { blue, brick, gold, leaf, pine, sand, stone, teal, water } = RAMPS;
const WHITE = 0xffffff;
const TURN = 2 * Math.PI;

const ship = new Canvas(48, 24)
  .rect(27, 1, 1, 8, stone[3])
  .letters(23, 1, ["3333", ".322"], { 3: brick[3], 2: brick[2] })
  .rect(16, 5, 5, 7, gold[2])
  .rect(19, 5, 2, 7, gold[1])
  .rect(16, 5, 5, 2, stone[0])
  .rect(13, 11, 21, 5, PAPER)
  .rect(24, 7, 8, 5, PAPER)
  .rect(13, 14, 21, 1, stone[3])
  .letters(15, 8, ["...........bb.bbb", "...........bb.bbb", "", "", "b..b..b..b..b..b"], {
    b: blue[1],
  })
  .letters(36, 12, ["..1111", "332", "3322"], { 1: stone[1], 2: stone[2], 3: stone[3] })
  .letters(4, 12, ["32.32", "21.21", "21.21"], { 1: brick[1], 2: brick[2], 3: brick[3] })
  .paint((x, y) => {
    const down = y - 15;
    if (down < 0 || down > 7 || x < 2 + down / 2 || x > 46 - down * 1.2) return undefined;
    if (down === 2 && x % 5 === 2 && x > 6) return stone[0];
    return down === 0 ? PAPER : down < 4 ? stone[3] : down < 6 ? brick[2] : brick[1];
  })
  .outline();

/** @param {import("./canvas.js").Ramp} ramp */
function submarine(ramp) {
  const boat = new Canvas(32, 16)
    .letters(18, 1, ["33", "3.", "3."], { 3: stone[3] })
    .rect(14, 3, 7, 4, ramp[2])
    .rect(14, 3, 7, 1, ramp[3])
    .rect(3, 6, 3, 8, ramp[1])
    .rect(1, 8, 1, 4, stone[3])
    .rect(2, 9, 2, 2, stone[1])
    .ball(17.5, 10.5, 13.5, 4.5, ramp);
  for (const x of [12, 17, 22]) boat.letters(x, 9, ["wb", "bb"], { w: PAPER, b: blue[0] });
  return boat.outline();
}

const charge = new Canvas(8, 8)
  .letters(1, 1, ["3w33w2", "3w22w2", "2w22w1", "2w22w1", "1s11s1"], {
    1: brick[1],
    2: brick[2],
    3: brick[3],
    w: PAPER,
    s: stone[2],
  })
  .outline();

const torpedo = new Canvas(8, 16)
  .letters(
    1,
    1,
    ["..yy..", ".yyYY.", ".yyYY.", ...Array(6).fill(".wwws."), "..ws..", ".ywsY.", "yy..YY"],
    { y: gold[2], Y: gold[1], w: PAPER, s: stone[2] },
  )
  .outline();

/** A ball of fire that hollows out into foam. @param {number} age from 0 to 3 */
function blast(age) {
  return new Canvas(32, 32).paint((x, y) => {
    const lumps = 1 + 0.1 * Math.sin(7 * Math.atan2(y - 15.5, x - 15.5) + age);
    const out = Math.hypot(x - 15.5, y - 15.5) / ((8 + 2.1 * age) * lumps);
    if (out > 1 || out < (age - 1) * 0.36 || hash(x >> 1, y >> 1, age) < (age - 1) * 0.2) return;
    if (age > 1) return out > 0.85 ? water[3] : age === 2 ? gold[2] : water[2];
    return tone([brick[3], gold[2], gold[3], PAPER], 1.45 - 0.15 * age - 1.25 * out);
  });
}

const bubble = new Canvas(8, 8).letters(2, 2, [".ww.", "w..l", "w..l", ".ll."], {
  w: water[3],
  l: water[2],
});

const buoy = new Canvas(8, 16)
  .letters(1, 4, ["..yy..", "..yy..", "..rR..", ".wwws.", ".rrRR.", ".wwws.", "rrrrRR", "rrrRRR"], {
    y: gold[2],
    r: brick[3],
    R: brick[2],
    w: PAPER,
    s: stone[2],
  })
  .outline();

const fish = new Canvas(8, 8).letters(0, 2, ["w..www.", "wwwwwww", "w..www."], { w: WHITE });

/** @param {number} phase */
function weed(phase) {
  return new Canvas(16, 24).paint((x, y) => {
    for (const [root, top, color] of /** @type {const} */ ([
      [3, 9, pine[2]],
      [7, 1, leaf[2]],
      [11, 6, pine[3]],
    ])) {
      const stem =
        root + Math.round(Math.sin(y / 2.5 + root + phase) * Math.min(1.4, (24 - y) / 6));
      if (y >= top && (x === stem || x === stem + 1)) return color;
    }
    return undefined;
  });
}

const CLOUD = /** @type {const} */ ([blue[3], water[3], WHITE, WHITE]);
const cloud = new Canvas(48, 14)
  .ball(11, 12, 10, 6, CLOUD)
  .ball(36, 12, 11, 6, CLOUD)
  .ball(23, 9, 11, 8, CLOUD);

const island = new Canvas(64, 24)
  .paint((x, y) =>
    y < 5 || Math.abs(x - 23.5) > 1.5 + y / 12 ? undefined : y % 6 < 3 ? PAPER : brick[3],
  )
  .letters(21, 0, ["..rr..", ".rrrr.", ".oyyo.", ".oyyo.", "oooooo"], {
    r: brick[2],
    y: gold[3],
    o: stone[0],
  })
  .ball(44, 25, 19, 6, pine, 0.2)
  .ball(23, 25, 21, 9, leaf, 0.2)
  .rect(1, 23, 62, 1, sand[2]);

// These four repeat sideways. The white ones are tinted where they are drawn.
const waves = new Canvas(32, 8).paint((x, y) => {
  const below = y - Math.round(2 + 1.2 * Math.sin((x / 16) * TURN));
  return below < 0 ? undefined : below === 0 ? water[3] : below < 3 ? water[2] : water[1];
});
const bed = new Canvas(64, 16).paint((x, y) => {
  const below = y - Math.round(3 + 2 * Math.sin((x / 64) * TURN) + Math.sin((x / 32) * TURN + 1));
  return below < 0
    ? undefined
    : below < 2
      ? sand[2]
      : hash(x, y) < 0.05 && y < 15
        ? sand[0]
        : sand[1];
});
const reef = new Canvas(96, 32).paint((x, y) => {
  const angle = (x / 96) * TURN;
  const top = 15 + 8 * Math.sin(angle) + 4 * Math.sin(3 * angle + 1) + 1.5 * Math.sin(8 * angle);
  return y > top ? WHITE : undefined;
});
const dither = new Canvas(32, 4).paint((x, y) =>
  (y < 2 ? x % 4 === 2 * y : (x + y) % 2 === 0) ? WHITE : undefined,
);

const rock = new Canvas(16, 16).ball(7, 11, 6, 4.5, stone, 0.15).ball(12, 13, 3, 2.5, stone);

const sheet = new Canvas(160, 112)
  .stamp(0, 0, ship)
  .stamp(48, 0, island)
  .stamp(112, 0, weed(0))
  .stamp(128, 0, weed(1.2))
  .stamp(144, 0, rock.outline(OUTLINE))
  .stamp(96, 24, torpedo)
  .stamp(104, 24, buoy)
  .stamp(112, 24, charge)
  .stamp(120, 24, bubble)
  .stamp(128, 24, fish)
  .rect(136, 24, 8, 8, WHITE)
  .stamp(128, 40, waves)
  .stamp(128, 48, dither)
  .stamp(0, 72, reef)
  .stamp(96, 72, bed)
  .stamp(96, 88, cloud);
for (const [index, ramp] of [gold, teal, brick].entries())
  sheet.stamp(32 * index, 24, submarine(ramp));
for (const age of [0, 1, 2, 3]) sheet.stamp(32 * age, 40, blast(age));
sheet.save(new URL("submarine.png", import.meta.url));
