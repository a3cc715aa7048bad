// The opaque tiles of tiles.png.

import { Canvas, hash, PAPER, RAMPS } from "./canvas.js";

const { bark, blue, brick, gold, grass, sand, stone, water } = RAMPS;
const tile = () => new Canvas(16, 16);

/** @type {(seed: number, tufts: number) => Canvas} */
export function meadow(seed, tufts) {
  const cell = tile().paint((x, y) => (hash(x, y, seed) < 0.025 ? grass[3] : grass[2]));
  for (let tuft = 0; tuft < tufts; tuft++) {
    const [x, y] = [1 + hash(tuft, 1, seed) * 11, 1 + ((tuft + hash(tuft, 2, seed)) / tufts) * 12];
    cell.letters(Math.floor(x), Math.floor(y), ["d.d", ".d."], {
      d: tufts > 4 ? grass[0] : grass[1],
    });
  }
  return cell;
}

/** @type {(seed: number, petal: number) => Canvas} */
function flowers(seed, petal) {
  const bloom = [".p.", "pyp", ".p.", ".d."];
  const colors = { p: petal, y: gold[2], d: grass[0] };
  return meadow(seed, 1)
    .letters(2 + (seed % 3), 2, bloom, colors)
    .letters(10 - (seed % 2) * 2, 9, bloom, colors);
}

/** @param {number} phase */
function sea(phase) {
  const ripple = { l: water[2], d: water[0] };
  return tile()
    .rect(0, 0, 16, 16, water[1])
    .letters(2 + phase, 3, [".ll.", "l..l"], ripple)
    .letters(10 - phase, 11, ["ddd"], ripple);
}

/** @param {import("./canvas.js").Ramp} ramp */
function grit(ramp) {
  return tile().paint((x, y) =>
    hash(x, y, 7) < 0.04 ? ramp[1] : hash(x, y, 8) < 0.03 ? ramp[3] : ramp[2],
  );
}

/** @type {(ramp: import("./canvas.js").Ramp, width: number, height: number) => Canvas} */
function courses(ramp, width, height) {
  return tile().paint((x, y) => {
    const along = (x + (Math.floor(y / height) % 2) * (width / 2)) % width;
    return y % height === height - 1 || along === 0
      ? ramp[0]
      : y % height === 0
        ? ramp[2]
        : ramp[1];
  });
}

export const PLAIN_TILES = [
  meadow(0, 0),
  meadow(1, 2),
  meadow(2, 3),
  meadow(3, 1),
  flowers(4, PAPER),
  flowers(5, brick[3]),
  flowers(6, blue[3]),
  meadow(7, 6),
  grit(sand),
  sea(0),
  sea(1),
  courses([stone[1], stone[2], stone[3], stone[3]], 8, 8),
  tile().paint((x, y) =>
    x % 4 === 3 ? bark[1] : hash(x >> 2, y >> 2, 3) < 0.2 ? bark[3] : bark[2],
  ),
  courses(stone, 8, 4)
    .rect(0, 0, 16, 5, stone[3])
    .rect(0, 5, 16, 1, stone[2])
    .rect(0, 15, 16, 1, stone[0]),
  courses(brick, 8, 4),
  grit(bark),
];

/**
 * How far into a patch a pixel lies, from 0 to 1. Bits 0 to 3 of `corners` say whether the patch
 * covers the top left, top right, bottom left and bottom right. Neighbours agree along each edge.
 * @type {(corners: number, x: number, y: number) => number}
 */
function depth(corners, x, y) {
  const [u, v] = [(x + 0.5) / 16, (y + 0.5) / 16];
  const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
  const share = weights.reduce((sum, weight, bit) => sum + weight * ((corners >> bit) & 1), 0);
  return share + 0.03 * (Math.sin(u * 2 * Math.PI + 1) + Math.sin(v * 2 * Math.PI));
}

/** @param {number} corners */
export function shore(corners) {
  const open = sea(0);
  return meadow(0, 0).paint((x, y) => {
    const inside = depth(corners, x, y);
    if (inside > 0.76) return open.get(x, y);
    return inside > 0.6
      ? water[2]
      : inside > 0.52
        ? water[3]
        : inside > 0.44
          ? sand[1]
          : inside > 0.24
            ? sand[2]
            : inside > 0.18
              ? grass[1]
              : undefined;
  });
}

/** @param {number} corners */
export function road(corners) {
  const surface = grit(sand);
  return meadow(0, 0).paint((x, y) => {
    const inside = depth(corners, x, y) + (hash(x, y, 5) - 0.5) * 0.1;
    return inside > 0.5
      ? surface.get(x, y)
      : inside > 0.4
        ? sand[1]
        : inside > 0.32
          ? grass[1]
          : undefined;
  });
}
