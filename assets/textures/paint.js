// Paints the pictures of the textures and mipmaps lessons: node assets/textures/paint.js

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

/** @typedef {number[]} Color Red, green and blue, from 0 to 255. */
/** @typedef {(x: number, y: number) => Color} Painter Both run from 0 to 1, y down. */

/** @param {number} hex */
const rgb = (hex) => [hex >> 16, (hex >> 8) & 255, hex & 255];

const INK = rgb(0x151b2b);
const NAVY = rgb(0x24406e);
const PAPER = rgb(0xfbf6ea);
const AMBER = rgb(0xffc145);
const CORAL = rgb(0xff7a66);
const BRICK = rgb(0xd9573f);
const WATER = rgb(0x3f97c9);
const PINE = rgb(0x2f7d62);
const GRASS = rgb(0x8cc063);

/** @type {(from: Color, to: Color, share: number) => Color} */
const mix = (from, to, share) =>
  from.map((value, i) => value + ((to[i] ?? 0) - value) * Math.min(1, Math.max(0, share)));

/** @param {number} value */
const fract = (value) => value - Math.floor(value);

/**
 * No two of its edges match and it has no symmetry, so every wrap mode and flip can be told apart.
 * @type {Painter}
 */
function seaside(x, y) {
  return lighthouse(x, y) ?? island(x, y) ?? boat(x, y) ?? (y > 0.7 ? sea(x, y) : sky(x, y));
}

/** @type {(x: number, y: number) => Color | undefined} */
function lighthouse(x, y) {
  const side = Math.abs(x - 0.5);
  /** @param {Color} color */
  const shaded = (color) => mix(color, NAVY, x < 0.48 ? 0.22 : 0);
  if (y > 0.15 && y < 0.24 && side < (y - 0.15) * 0.8) return shaded(BRICK);
  if (y >= 0.24 && y < 0.32 && side < 0.05)
    return side > 0.036 ? NAVY : mix(PAPER, AMBER, side * 40);
  if (y >= 0.32 && y < 0.35 && side < 0.082) return NAVY;
  if (y < 0.35 || y > 0.8 || side > 0.056 + (y - 0.35) * 0.085) return undefined;
  if (y > 0.73 && side < 0.022) return NAVY;
  if (Math.hypot(side, y - 0.485) < 0.018) return NAVY;
  return shaded(Math.floor((y - 0.35) / 0.09) % 2 ? PAPER : BRICK);
}

/** @type {(x: number, y: number) => Color | undefined} */
function island(x, y) {
  for (const [middle = 0, top = 0] of [
    [0.33, 0.63],
    [0.245, 0.71],
  ]) {
    const spread = (y - top) * 0.2 + fract((y - top) / 0.06) * 0.022;
    if (y > top && y < top + 0.18 && Math.abs(x - middle) < spread)
      return mix(PINE, INK, x < middle ? 0.3 : 0);
  }
  const depth = y - (0.775 + 1.7 * (x - 0.42) ** 2);
  if (depth < 0 || y > 0.94) return undefined;
  if (y > 0.9 + 0.008 * Math.sin(x * 40)) return rgb(0xecd6a0);
  return mix(GRASS, PINE, depth > 0.05 + 0.012 * Math.sin(x * 24) ? 0.45 : 0);
}

/** @type {(x: number, y: number) => Color | undefined} */
function boat(x, y) {
  const across = x - 0.79;
  if (y > 0.82 && y < 0.85 && Math.abs(across) < 0.07 - (y - 0.82)) return BRICK;
  if (y < 0.81 && across > 0.004 && across < (y - 0.71) * 0.55) return PAPER;
  if (y < 0.81 && across < -0.004 && -across < (y - 0.735) * 0.7) return AMBER;
  return undefined;
}

/** @type {Painter} */
function sea(x, y) {
  const water = mix(WATER, NAVY, (y - 0.7) * 2.4);
  const crest = fract(y * 22 + 0.14 * Math.sin(x * 50)) < 0.2;
  return mix(water, PAPER, crest && Math.sin(x * 17 + Math.floor(y * 22) * 2.4) > 0 ? 0.4 : 0);
}

/** @type {Painter} */
function sky(x, y) {
  if (Math.hypot(x - 0.7, y - 0.62) < 0.095) return rgb(0xfff1b8);
  for (const [middle = 0, base = 0] of [
    [0.2, 0.2],
    [0.31, 0.5],
    [0.84, 0.12],
  ]) {
    /** @type {(offset: number, radius: number) => boolean} */
    const puff = (offset, radius) => Math.hypot(x - middle - offset, y - base) < radius;
    if (y < base && (puff(0, 0.06) || puff(-0.065, 0.035) || puff(0.065, 0.042)))
      return mix(PAPER, CORAL, 0.15);
  }
  const dusk =
    y < 0.42 ? mix(rgb(0x4a5cb8), CORAL, y / 0.42) : mix(CORAL, AMBER, (y - 0.42) / 0.26);
  const inBeam = x > 0.5 && Math.abs(y - 0.28) < (x - 0.46) * 0.2;
  return mix(dusk, rgb(0xfff1b8), inBeam ? 0.75 - (x - 0.5) : 0);
}

/**
 * Pale, so that a picture multiplied by it looks painted on a wall.
 * @type {Painter}
 */
function bricks(x, y) {
  const row = Math.floor(y * 16);
  const along = x * 8 + (row % 2) / 2;
  if (fract(y * 16) < 0.125 || fract(along) < 0.0625) return rgb(0x77707a);
  const tone = fract(Math.sin(row * 12.9 + (Math.floor(along) % 8) * 78.2) * 437.5);
  return mix(rgb(0xffffff), rgb(0xd6b9a8), tone * 0.8 + (fract(y * 16) > 0.85 ? 0.4 : 0));
}

/**
 * Glazed tiles that repeat. Fine lines and strong contrast make aliasing easy to see.
 * @type {Painter}
 */
function tiles(x, y) {
  const [across, down] = [Math.abs(fract(x * 4) - 0.5), Math.abs(fract(y * 4) - 0.5)];
  const [square, diamond] = [Math.max(across, down), across + down];
  const dark = (Math.floor(x * 4) + Math.floor(y * 4)) % 2 === 1;
  if (diamond > 0.86) return BRICK;
  if (square > 0.484) return rgb(0x8a93a8);
  if (Math.hypot(across, down) < 0.075) return dark ? BRICK : AMBER;
  const star = Math.min(square, diamond / Math.SQRT2);
  if (star < 0.19) return dark ? AMBER : WATER;
  if (star > 0.25 && star < 0.28) return dark ? PAPER : NAVY;
  return dark ? NAVY : PAPER;
}

/**
 * Each texel is the mean of 4 × 4 samples.
 * @type {(name: string, size: number, painter: Painter) => void}
 */
function save(name, size, painter) {
  const png = new PNG({ width: size, height: size });
  for (let texel = 0; texel < size * size; texel++) {
    let mean = INK;
    for (let sample = 0; sample < 16; sample++) {
      const x = (texel % size) + ((sample % 4) + 0.5) / 4;
      const y = Math.floor(texel / size) + (Math.floor(sample / 4) + 0.5) / 4;
      mean = mix(mean, painter(x / size, y / size), 1 / (sample + 1));
    }
    png.data.set([...mean.map(Math.round), 255], 4 * texel);
  }
  writeFileSync(new URL(name, import.meta.url), PNG.sync.write(png, { colorType: 2 }));
}

save("seaside.png", 128, seaside);
save("bricks.png", 128, bricks);
save("tiles.png", 256, tiles);
