// A small painter for pixel art, and the palette that all of it shares.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

/** Ramps run from dark to light. The middle tones are those of src/math/palette.rs. */
export const RAMPS = /** @type {const} */ ({
  grass: [0x5b9a50, 0x78b158, 0x8cc063, 0xa8d477],
  leaf: [0x2c6650, 0x3f8a55, 0x5ba55b, 0x8cc96a],
  pine: [0x1d4a4a, 0x256557, 0x2f7d62, 0x55a56c],
  autumn: [0xa4482f, 0xd9743a, 0xf0a03c, 0xffcf62],
  bark: [0x4d3435, 0x7d5643, 0xa5764f, 0xc99c66],
  sand: [0xbf9f6c, 0xdcc08a, 0xecd6a0, 0xf7e9c0],
  stone: [0x565d78, 0x7b8197, 0x9ea3b0, 0xcbcdd3],
  brick: [0x8a3438, 0xb7443a, 0xd9573f, 0xff7a66],
  water: [0x2f78b0, 0x3f97c9, 0x6fbce0, 0xdcf3f5],
  blue: [0x2c4a8f, 0x3c72c9, 0x62aeff, 0xb5dcff],
  gold: [0xb06f24, 0xe39b2d, 0xffc145, 0xffeaa0],
  teal: [0x1b7480, 0x25a8a2, 0x3ed6c5, 0xc2fff2],
  skin: [0xc07a5c, 0xe3a17a, 0xf7c69c, 0xffe2c2],
});
export const OUTLINE = 0x262238;
export const PAPER = 0xfbf6ea;

/** @typedef {readonly [number, number, number, number]} Ramp */

/**
 * A repeatable number in [0, 1) for a place.
 * @param {number} x
 * @param {number} y
 */
export function hash(x, y, seed = 0) {
  let bits = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca77) ^ Math.imul(seed + 1, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 8) / 2 ** 24;
}

/**
 * The tone of a ramp for a brightness from 0 to 1.
 * @param {Ramp} ramp
 * @param {number} light
 */
export function tone(ramp, light) {
  return ramp[Math.max(0, Math.min(3, Math.floor(light * 4)))] ?? 0;
}

/** Every pixel is opaque or clear, so a browser decodes it exactly. Methods can be chained. */
export class Canvas {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** @type {(number | undefined)[]} */
    this.pixels = Array.from({ length: width * height });
  }

  /** @type {(x: number, y: number) => number | undefined} */
  get(x, y) {
    return x >= 0 && x < this.width ? this.pixels[y * this.width + x] : undefined;
  }

  /** @param {(x: number, y: number) => number | undefined} color `undefined` leaves a pixel as it is */
  paint(color) {
    this.pixels = this.pixels.map(
      (old, index) => color(index % this.width, Math.floor(index / this.width)) ?? old,
    );
    return this;
  }

  /** @type {(left: number, top: number, width: number, height: number, color: number) => this} */
  rect(left, top, width, height, color) {
    return this.paint((x, y) =>
      x >= left && x < left + width && y >= top && y < top + height ? color : undefined,
    );
  }

  /**
   * An ellipse lit from the upper left. `rough` breaks up its shading, as leaves do.
   * @type {(centreX: number, centreY: number, radiusX: number, radiusY: number, ramp: Ramp, rough?: number) => this}
   */
  ball(centreX, centreY, radiusX, radiusY, ramp, rough = 0) {
    return this.paint((x, y) => {
      const [u, v] = [(x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY];
      const speckle = (hash(x >> 1, y, centreX) - 0.5) * rough;
      return u * u + v * v > 1 ? undefined : tone(ramp, 0.56 - 0.2 * u - 0.36 * v + speckle);
    });
  }

  /**
   * Paints rows of letters; one that `colors` lacks is clear.
   * @type {(left: number, top: number, rows: string[], colors: Record<string, number>) => this}
   */
  letters(left, top, rows, colors) {
    return this.paint((x, y) => colors[rows[y - top]?.[x - left] ?? ""]);
  }

  /** @type {(left: number, top: number, other: Canvas) => this} */
  stamp(left, top, other) {
    return this.paint((x, y) => other.get(x - left, y - top));
  }

  /** Rings what has been painted. */
  outline(color = OUTLINE) {
    /** @type {(x: number, y: number) => boolean} */
    const filled = (x, y) => this.get(x, y) !== undefined;
    return this.paint((x, y) =>
      !filled(x, y) &&
      (filled(x - 1, y) || filled(x + 1, y) || filled(x, y - 1) || filled(x, y + 1))
        ? color
        : undefined,
    );
  }

  mirrored() {
    return new Canvas(this.width, this.height).paint((x, y) => this.get(this.width - 1 - x, y));
  }

  /** @param {URL} file */
  save(file) {
    const png = new PNG({ width: this.width, height: this.height });
    for (const [index, color] of this.pixels.entries()) {
      png.data.writeUInt32BE(color === undefined ? 0 : color * 256 + 255, index * 4);
    }
    writeFileSync(
      file,
      PNG.sync.write(png, { deflateLevel: 9, deflateStrategy: 0, filterType: 0 }),
    );
  }
}
