// isometric.png: a row of 32 × 16 diamonds, then a row of 32 × 64 things that stand on them. It has
// no alpha: pure green marks what is not to be drawn. src/lessons/games/isometric/scene.rs names them.

import { Canvas, hash, PAPER, RAMPS } from "./canvas.js";
import { fir, oak, SMALL_PROPS } from "./props.js";

const { autumn, bark, blue, brick, gold, grass, leaf, sand, stone, water } = RAMPS;
const KEY = 0x00ff00;
const HEIGHT = 64;

/** @typedef {import("./canvas.js").Ramp} Ramp */

/** Where a pixel is on its cell's floor. The diamond spans ±½. @type {(x: number, y: number) => [number, number]} */
function onFloor(x, y) {
  const [across, down] = [(x + 0.5 - 16) / 32, (y + 0.5 - 8) / 16];
  return [down + across, down - across];
}

/** @param {(x: number, y: number, edge: boolean, i: number) => number} color */
function diamond(color) {
  return new Canvas(32, 16).paint((x, y) => {
    const [i, j] = onFloor(x, y);
    const inside = Math.max(Math.abs(i), Math.abs(j)) < 0.5;
    return inside ? color(x, y, Math.max(i, j) > 0.44, i) : undefined;
  });
}

/** @type {(ramp: Ramp, seed: number) => Canvas} */
const speckled = (ramp, seed) =>
  diamond((x, y, edge) =>
    edge || hash(x, y, seed) < 0.02 ? ramp[1] : hash(x, y, seed + 9) < 0.03 ? ramp[3] : ramp[2],
  );

const bloom = [".p.", "pyp", ".p."];
const GROUND = [
  speckled(grass, 0),
  speckled(grass, 1).letters(10, 6, ["d.d......", ".d....d.d", ".......d."], { d: grass[0] }),
  speckled(grass, 2)
    .letters(9, 6, bloom, { p: PAPER, y: gold[2] })
    .letters(18, 5, bloom, { p: blue[3], y: gold[2] }),
  speckled(sand, 3),
  diamond((_x, _y, edge) => (edge ? stone[2] : stone[3])),
  diamond((x, y, _edge, i) =>
    Math.floor(i * 8 + 8) % 2 ? bark[2] : hash(x, y) < 0.4 ? gold[3] : gold[2],
  ),
  ...[0, 1].map((phase) =>
    diamond((_x, _y, edge) => (edge ? water[0] : water[1])).letters(
      12 + phase * 2,
      6,
      [".ll.", "l..l"],
      { l: water[2] },
    ),
  ),
];

/**
 * Draws a solid by following each pixel's line of sight down from the sky. `material` gives the
 * tones of the right face, the left face and the top at a point, or nothing in empty air.
 * @param {(i: number, j: number, z: number) => readonly number[] | undefined} material
 */
function solid(material) {
  const picture = new Canvas(32, HEIGHT).paint((x, y) => {
    for (let z = HEIGHT; z >= 0; z -= 0.25) {
      const [i, j] = onFloor(x, y - (HEIGHT - 16) + z);
      const tones = material(i, j, z);
      if (tones)
        return tones[material(i + 0.02, j, z) && material(i, j + 0.02, z) ? 2 : i > j ? 0 : 1];
    }
    return undefined;
  });
  return picture.outline();
}

/** @type {(i: number, j: number) => number} */
const reach = (i, j) => Math.max(Math.abs(i), Math.abs(j));

/** @type {(i: number, j: number, z: number) => readonly number[]} */
function masonry(i, j, z) {
  const along = (Math.min(i, j) + 1) * 16 + (Math.floor(z / 5) % 2) * 3;
  return z % 5 < 1 || along % 6 < 1 ? [stone[0], stone[1], stone[3]] : stone.slice(1);
}

/** @type {(i: number, j: number, z: number, eaves: number, slope: number, tiles: Ramp) => readonly number[] | undefined} */
function roof(i, j, z, eaves, slope, tiles) {
  if (z < eaves || z > eaves + 1 + (0.47 - reach(i, j)) * slope || reach(i, j) > 0.47) return;
  const shade = (i > j ? 1 : 2) + ((z - eaves) % 5 < 1.2 ? -1 : 0);
  return Array(3).fill(tiles[shade]);
}

/** @param {Ramp} tiles */
const house = (tiles) =>
  solid((i, j, z) => {
    if (z >= 20 || reach(i, j) > 0.41) return roof(i, j, z, 20, 36, tiles);
    if (j > 0.37 && Math.abs(i) < 0.17 && z < 13) return [bark[1], bark[1], bark[1]];
    if (i > 0.37 && Math.abs(j) < 0.17 && z > 7 && z < 14) return [blue[1], blue[1], blue[1]];
    return z < 3 ? stone.slice(1) : [stone[3], PAPER, PAPER];
  });

const tower = solid((i, j, z) => {
  if (z >= 33 || reach(i, j) > 0.41) return roof(i, j, z, 33, 44, blue);
  const slit = Math.abs(Math.min(i, j)) < 0.08 && z > 19 && z < 27;
  return slit ? [gold[1], gold[2], gold[2]] : masonry(i, j, z);
});

const wall = solid((i, j, z) => (reach(i, j) < 0.47 && z < 15 ? masonry(i, j, z) : undefined));

/** @type {(picture: Canvas | undefined, lift: number) => Canvas} */
function standing(picture = new Canvas(0, 0), lift) {
  return new Canvas(32, HEIGHT).stamp(
    16 - picture.width / 2,
    HEIGHT - lift - picture.height,
    picture,
  );
}

const THINGS = [
  ...[oak(leaf), fir(), oak(autumn)].map((tree) => standing(tree, 4)),
  ...SMALL_PROPS.slice(0, 2).map((prop) => standing(prop, 3)),
  house(brick),
  tower,
  wall,
];

const atlas = new Canvas(256, 16 + HEIGHT).paint(() => KEY);
for (const [column, picture] of GROUND.entries()) atlas.stamp(32 * column, 0, picture);
for (const [column, picture] of THINGS.entries()) atlas.stamp(32 * column, 16, picture);
atlas.save(new URL("isometric.png", import.meta.url));
