// parallax.png: 32 columns of 16 px tiles, for a land seen from the side. The further a thing is,
// the more of the sky's colour it takes. src/lessons/games/parallax/landscape.rs names the tiles.

import { Canvas, hash, PAPER, RAMPS, tone } from "./canvas.js";
import { cottage, fir, oak, SMALL_PROPS } from "./props.js";

const { bark, blue, brick, gold, grass, leaf, pine, stone } = RAMPS;
const WIDTH = 512;
const tile = () => new Canvas(16, 16);

/** @type {(color: number, share: number) => number} */
function hazy(color, share) {
  const channel = (/** @type {number} */ shift) =>
    Math.round(((color >> shift) & 255) * (1 - share) + ((blue[3] >> shift) & 255) * share) <<
    shift;
  return channel(16) | channel(8) | channel(0);
}

/** Across a strip whose two ends join. @type {(x: number, from: number) => number} */
const offset = (x, from) => ((x - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2;

const ROCK = { lit: hazy(stone[1], 0.5), shaded: hazy(blue[0], 0.56) };

function mountains() {
  const strip = new Canvas(WIDTH, 80);
  for (const [middle, top] of /** @type {const} */ ([
    [20, 30],
    [150, 26],
    [330, 22],
    [255, 2],
    [440, 8],
    [88, 10],
    [205, 40],
    [378, 42],
    [490, 44],
  ])) {
    strip.paint((x, y) => {
      const [across, down] = [offset(x, middle), y - top];
      const crags = 2.5 * Math.sin(across / 5 + middle) * Math.min(1, Math.abs(across) / 12);
      if (down < Math.abs(across) * 0.85 + crags) return undefined;
      const lit =
        across < down * 0.18 + Math.abs((down % 14) - 7) - 5 && y < 76 - (x % 2) * (y % 2) * 8;
      const snowy = y < 27 + Math.abs((x % 12) - 6) + 3 * Math.sin(x / 7) && top < 25;
      if (snowy) return lit ? PAPER : hazy(blue[2], 0.72);
      return lit ? ROCK.lit : ROCK.shaded;
    });
  }
  return strip;
}

const HILL = hazy(leaf[2], 0.36);

function hills() {
  const strip = new Canvas(WIDTH, 48);
  /** @type {(x: number, waves: number, phase: number) => number} */
  const wave = (x, waves, phase) => Math.sin((x / WIDTH) * 2 * Math.PI * waves + phase);
  const behind = (/** @type {number} */ x) => 22 + 6 * wave(x, 3, 1) + 3 * wave(x, 7, 0);
  const inFront = (/** @type {number} */ x) => 35 + 7 * wave(x, 4, 3) + 2 * wave(x, 9, 2);
  for (let middle = 0; middle < WIDTH; middle += 6) {
    if (hash(middle, 0, 4) > 0.62 + 0.5 * wave(middle, 5, 0)) continue;
    const top = behind(middle) - 7 - hash(middle, 1) * 6;
    strip.paint((x, y) => {
      const across = offset(x, middle);
      const inside = Math.abs(across) < (y - top) * 0.36 - (y % 3) * 0.3 && y < top + 16;
      return inside ? hazy(across < 0 ? pine[2] : pine[1], 0.36) : undefined;
    });
  }
  return strip
    .paint((x, y) => (y > behind(x) ? hazy(pine[2], 0.4) : undefined))
    .paint((x, y) =>
      y > inFront(x) + 2 ? HILL : y > inFront(x) ? hazy(leaf[3], 0.36) : undefined,
    );
}

/** Each puff is an x and a radius. @type {(width: number, ...puffs: [number, number][]) => Canvas} */
function cloud(width, ...puffs) {
  const shape = new Canvas(width, 27);
  for (const [x, radius] of puffs)
    shape.ball(x, 27 - radius * 0.6, radius * 1.25, radius, [blue[3], 0xe4f1fb, PAPER, PAPER]);
  return shape;
}

/** @param {number} seed */
function soil(seed) {
  return tile()
    .paint((x, y) => (hash(x >> 1, y, seed) < 0.05 ? bark[2] : bark[1]))
    .letters(3 + seed * 5, 10 - seed * 3, seed < 2 ? [".ll.", "lmmm", ".mm."] : [], {
      l: stone[2],
      m: stone[1],
    });
}

/** @param {number} seed */
function turf(seed) {
  return soil(seed + 2).paint((x, y) => {
    const hem = 5 + Math.floor(hash(x >> 1, 0, seed) * 3);
    return (
      [grass[3], grass[2], grass[2], grass[2]][y] ??
      (y < hem ? grass[0] : y === hem ? bark[0] : undefined)
    );
  });
}

/** Close to the eye and in shade. @type {(width: number, seed: number, petal: number) => Canvas} */
function ferns(width, seed, petal) {
  const clump = new Canvas(width, 48);
  const count = width / 4;
  for (let blade = 0; blade < count; blade++) {
    const lean = (((blade * 7) % count) / (count - 1) - 0.5) * 2;
    const height = (width * 0.5 + 12) * (1 - 0.45 * lean * lean) * (0.8 + 0.2 * hash(blade, seed));
    const spine = (/** @type {number} */ up) => width / 2 + lean * width * (0.14 + 0.3 * up * up);
    clump.paint((x, y) => {
      const up = (48 - y) / height;
      const across = x + 0.5 - spine(up);
      const inside =
        up <= 1 && Math.abs(across) < 0.7 + 3 * Math.sin(Math.PI * up ** 0.7) * (1 - up / 2);
      return inside ? tone(pine, (across < 0 ? 0.26 : 0) + 0.34 * up) : undefined;
    });
    if (blade % 5 === 2) {
      const bloom = [".pp..", "ppppp", "ppypp", ".ppp.", ".p.p."];
      clump.letters(Math.round(spine(1)) - 2, Math.round(46 - height), bloom, {
        p: petal,
        y: gold[2],
      });
    }
  }
  return clump;
}

const atlas = new Canvas(WIDTH, 192).stamp(0, 0, mountains()).stamp(0, 80, hills());
// What stands on the ground is moved down a pixel, to touch it.
atlas.stamp(0, 129, cottage(brick));
atlas.stamp(48, 128, ferns(64, 1, brick[3])).stamp(112, 128, ferns(48, 2, PAPER));
atlas.stamp(160, 128, cloud(64, [12, 8], [50, 9], [26, 13], [39, 10]));
atlas.stamp(224, 128, cloud(48, [10, 5], [36, 6], [22, 9]));
atlas.stamp(272, 129, oak(leaf)).stamp(304, 129, fir()).stamp(336, 129, oak(RAMPS.autumn));
const fills = [ROCK.shaded, HILL].map((color) => tile().rect(0, 0, 16, 16, color));
for (const [column, cell] of [...fills, ...[0, 1].map(turf), ...[0, 1, 2].map(soil)].entries())
  atlas.stamp(16 * column, 176, cell);
for (const [column, prop] of SMALL_PROPS.slice(0, 7).entries())
  atlas.stamp(16 * (7 + column), prop.get(8, 15) === undefined ? 177 : 176, prop);
atlas.save(new URL("parallax.png", import.meta.url));
