// Traces a round colonnade by the lake onto the six faces of a cube map, in amounts of light.
// `src/world/art/terrace.rs` reads them back.

import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { SUN as LAKE_SUN, mix, noise, rgb, sky, smoothstep } from "../sky/lake.js";

/** @typedef {import("../sky/lake.js").Triple} Triple */
/** @typedef {{ distance: number, normal: Triple, paint: Triple, glow?: Triple }} Hit */
/** @typedef {(from: Triple, way: Triple) => Hit | undefined} Solid */

const SIDE = 768;
const EYE = /** @type {Triple} */ ([0, 2.1, 0]);
const [FLOOR_RADIUS, RING, COLUMNS, HEIGHT] = [9.2, 8, 10, 5.2];

/** @type {(a: Triple, b: Triple, k?: number) => Triple} */
const add = (a, b, k = 1) => [a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]];
/** @type {(a: Triple, b: Triple) => Triple} */
const times = (a, b) => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
/** @type {(a: Triple, k: number) => Triple} */
const scaled = (a, k) => add([0, 0, 0], a, k);
/** @type {(a: Triple, b: Triple) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(bytes: Triple) => Triple} */
const linear = ([r, g, b]) => [(r / 255) ** 2.2, (g / 255) ** 2.2, (b / 255) ** 2.2];

/** The lake is mirrored, which puts its sun behind the left shoulder of a lesson's camera. */
const SUN = /** @type {Triple} */ ([LAKE_SUN[0], LAKE_SUN[1], -LAKE_SUN[2]]);
const MARBLE = linear(rgb(0xf3e6d2));
const TILES = [0xe9dcc4, 0x27405f, 0xb8503a, 0x2f7d78].map((hex) => linear(rgb(hex)));

/** An upright cylinder, or a ring if it has a hole. @type {(x: number, z: number, radii: [number, number], heights: [number, number]) => Solid} */
const drum =
  (x, z, [hole, radius], [low, high]) =>
  (from, way) => {
    const [px, pz] = [from[0] - x, from[2] - z];
    const [a, b] = [way[0] ** 2 + way[2] ** 2, px * way[0] + pz * way[2]];
    /** @type {Hit | undefined} */
    let nearest;
    const offer = (/** @type {number} */ distance, /** @type {Triple} */ normal) => {
      if (distance > 1e-3 && distance < (nearest?.distance ?? Infinity))
        nearest = { distance, normal, paint: MARBLE };
    };
    for (const side of hole > 0 ? [radius, -hole] : [radius]) {
      const square = b * b - a * (px * px + pz * pz - side * side);
      if (square < 0 && side > 0) return undefined;
      const t = (-b - Math.sign(side) * Math.sqrt(square)) / a;
      const y = from[1] + t * way[1];
      if (y >= low && y <= high) offer(t, [(px + t * way[0]) / side, 0, (pz + t * way[2]) / side]);
    }
    const t = ((way[1] > 0 ? low : high) - from[1]) / way[1];
    const out = Math.hypot(px + t * way[0], pz + t * way[2]);
    if (out >= hole && out <= radius) offer(t, [0, -Math.sign(way[1]), 0]);
    return nearest;
  };

/** @type {(centre: Triple, radius: number, glow: Triple) => Solid} */
const globe = (centre, radius, glow) => (from, way) => {
  const arm = add(from, centre, -1);
  const along = dot(arm, way);
  const distance = -along - Math.sqrt(along * along - dot(arm, arm) + radius * radius);
  if (!(distance > 1e-3)) return undefined;
  return { distance, normal: scaled(add(arm, way, distance), 1 / radius), paint: MARBLE, glow };
};

/** @type {(turn: number, radius: number) => [number, number]} */
const round = (turn, radius) => [
  radius * Math.sin((2 * Math.PI * turn) / COLUMNS),
  radius * Math.cos((2 * Math.PI * turn) / COLUMNS),
];

const floor = drum(0, 0, [0, FLOOR_RADIUS], [-1, 0]);
/** @type {Solid[]} */
const solids = [
  drum(0, 0, [RING - 0.5, RING + 0.5], [HEIGHT, HEIGHT + 0.55]),
  drum(0, 0, [RING - 0.7, RING + 0.7], [HEIGHT + 0.55, HEIGHT + 0.75]),
  drum(0, 0, [FLOOR_RADIUS - 0.35, FLOOR_RADIUS], [0, 0.3]),
];
for (let column = 0; column < COLUMNS; column++) {
  const [x, z] = round(column + 0.5, RING);
  const [lampX, lampZ] = round(column + 0.5, RING - 0.62);
  solids.push(
    drum(x, z, [0, 0.34], [0, HEIGHT]),
    drum(x, z, [0, 0.56], [0, 0.26]),
    drum(x, z, [0, 0.44], [0.26, 0.44]),
    drum(x, z, [0, 0.48], [HEIGHT - 0.24, HEIGHT]),
    globe([lampX, 3.7, lampZ], 0.19, [9, 4.6, 1.4]),
  );
}

/** A star in the middle, and rings of tiles about it. @type {(x: number, z: number) => Triple} */
function inlay(x, z) {
  const [out, turn] = [Math.hypot(x, z), Math.atan2(x, z) / (2 * Math.PI) + 1];
  const point = (turn * 8) % 1;
  let tile = (Math.floor(turn * 40) + Math.floor(Math.log(out) * 6.4)) & 1;
  if (out < 2.5) tile = out > 2.4 - 2.6 * Math.min(point, 1 - point) ? 0 : point < 0.5 ? 2 : 3;
  if (Math.abs(out - 2.6) < 0.14 || Math.abs(out - 6.7) < 0.2) tile = 2;
  if (out > 6.9) tile = 0;
  return scaled(TILES[tile] ?? MARBLE, 0.85 + 0.3 * noise(2 * x, 2 * z, 3));
}

/** @type {(way: Triple) => Triple} */
function skyLight([x, y, z]) {
  const fromSun = Math.hypot(x - SUN[0], Math.abs(y) - SUN[1], z - SUN[2]);
  const blaze =
    1.6 * Math.exp(-fromSun * 7) + (y > 0 ? 30 : 4) * (1 - smoothstep(0.024, 0.04, fromSun));
  return scaled(linear(sky([x, y, -z])), 0.72 + blaze);
}

/** @type {(from: Triple, way: Triple, bounces: number) => Triple} */
function trace(from, way, bounces) {
  const ground = floor(from, way);
  let hit = ground;
  for (const solid of solids) {
    const other = solid(from, way);
    if (other && other.distance < (hit?.distance ?? Infinity)) hit = other;
  }
  if (!hit) return skyLight(way);
  if (hit.glow) return hit.glow;
  const [at, { normal }] = [add(from, way, hit.distance), hit];
  const facing = dot(normal, SUN);
  const sun = facing > 0 && !solids.some((solid) => solid(at, SUN)) ? facing ** 0.7 : 0;
  const ambient = mix([0.2, 0.15, 0.15], [0.2, 0.24, 0.38], 0.5 + 0.5 * normal[1]);
  const paint = hit === ground ? inlay(at[0], at[2]) : hit.paint;
  const light = times(paint, add(ambient, [1.15, 0.68, 0.3], sun));
  if (hit !== ground || bounces === 0) return light;
  return mix(light, trace(at, times(way, [1, -1, 1]), 0), 0.05 + 0.6 * (1 + way[1]) ** 5);
}

/** GL's own layout, with `s` to the right and `t` down, from −1 to 1. @type {Record<string, (s: number, t: number) => Triple>} */
const FACES = {
  px: (s, t) => [1, -t, -s],
  nx: (s, t) => [-1, -t, s],
  py: (s, t) => [s, 1, t],
  ny: (s, t) => [s, -1, -t],
  pz: (s, t) => [s, -t, 1],
  nz: (s, t) => [-s, -t, -1],
};

for (const [name, towards] of Object.entries(FACES)) {
  const bytes = Buffer.alloc(3 * SIDE * SIDE);
  for (let index = 0; index < SIDE * SIDE; index++) {
    let stored = rgb(0);
    for (let sample = 0; sample < 3; sample++) {
      const s = (index % SIDE) + (sample + 0.5) / 3;
      const t = Math.floor(index / SIDE) + (((sample + 1) % 3) + 0.5) / 3;
      const way = towards((2 * s) / SIDE - 1, (2 * t) / SIDE - 1);
      const light = trace(EYE, scaled(way, 1 / Math.hypot(...way)), 1);
      const encoded = light.map((amount) => Math.sqrt(amount / (1 + amount)));
      stored = add(stored, /** @type {Triple} */ (encoded), 255 / 3);
    }
    bytes.set(stored.map(Math.round), 3 * index);
  }
  await sharp(bytes, { raw: { width: SIDE, height: SIDE, channels: 3 } })
    .webp({ quality: 93, smartSubsample: true })
    .toFile(fileURLToPath(new URL(`${name}.webp`, import.meta.url)));
}
