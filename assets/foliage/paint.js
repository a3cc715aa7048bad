// Paints the cut-out plants: trees.png, four trees in a row, and frond.png, one frond of a fern.

import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

/** @typedef {number[]} Rgb */

let state = 7;
/** Repeatable, so that painting again changes no file. @type {(low?: number, high?: number) => number} */
const random = (low = 0, high = 1) => {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return low + ((high - low) * state) / 2 ** 32;
};

/** @type {(value: number) => number} */
const clamp = (value) => Math.min(1, Math.max(0, value));

/** A colour along a ramp of hex colours, for `t` from 0 to 1. @type {(stops: number[], t: number) => Rgb} */
const ramp = (stops, t) => {
  const along = clamp(t) * (stops.length - 1);
  const index = Math.min(Math.floor(along), stops.length - 2);
  return [16, 8, 0].map((shift) => {
    const [from = 0, to = 0] = stops.slice(index).map((hex) => (hex >> shift) & 255);
    return from + (to - from) * (along - index);
  });
};

class Sheet {
  /** @param {number} width @param {number} height @param {number} softness of edges, in pixels */
  constructor(width, height, softness) {
    this.png = new PNG({ width, height });
    this.softness = softness;
  }

  /**
   * Paints an ellipse, `length` along `angle` and `breadth` across it, over what is there.
   * @param {number} x @param {number} y @param {number} length @param {number} breadth
   * @param {number} angle @param {Rgb} color
   */
  blot(x, y, length, breadth, angle, color) {
    const { width, height, data } = this.png;
    const reach = Math.max(length, breadth) + this.softness;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(height, y + reach); row++) {
      for (
        let column = Math.max(0, Math.floor(x - reach));
        column < Math.min(width, x + reach);
        column++
      ) {
        const [dx, dy] = [column + 0.5 - x, row + 0.5 - y];
        const radius = Math.hypot((dx * cos + dy * sin) / length, (dy * cos - dx * sin) / breadth);
        const cover = clamp(0.5 + ((1 - radius) * Math.min(length, breadth)) / this.softness);
        if (cover === 0) continue;
        const at = 4 * (row * width + column);
        const kept = ((data[at + 3] ?? 0) / 255) * (1 - cover);
        for (const [channel, level] of color.entries()) {
          const mixed = (level * cover + (data[at + channel] ?? 0) * kept) / (cover + kept);
          data[at + channel] = Math.round(mixed);
        }
        data[at + 3] = Math.max(data[at + 3] ?? 0, Math.round(255 * cover));
      }
    }
  }

  /**
   * A tapering, slightly bowed limb that is lit from the left. Points are x, y and radius.
   * @param {[number, number, number]} from @param {[number, number, number]} to @param {number[]} bark
   */
  limb([x0, y0, r0], [x1, y1, r1], bark) {
    const bow = random(-5, 5);
    for (const [shift, share, light] of /** @type {const} */ ([
      [0, 1, 0],
      [-0.2, 0.72, 0.5],
      [-0.45, 0.35, 1],
    ])) {
      for (let t = 0; t <= 1; t += 0.004) {
        const radius = r1 + (r0 - r1) * (1 - t) ** 1.6;
        const x = x0 + (x1 - x0) * t + bow * Math.sin(t * Math.PI) + shift * radius;
        this.blot(x, y0 + (y1 - y0) * t, radius * share, 2, 0, ramp(bark, light));
      }
    }
  }

  /** @param {string} name */
  save(name) {
    // Colours in steps of four look the same and pack into a much smaller file.
    const { data } = this.png;
    data.set(data.map((level, index) => (index % 4 === 3 ? level : level & ~3)));
    writeFileSync(
      new URL(name, import.meta.url),
      PNG.sync.write(this.png, { filterType: 0, deflateStrategy: 0 }),
    );
  }
}

const [CELL, GROUND] = [256, 384];
const BARK = [0x40302e, 0x6b4a3a, 0x946b4e];

/** How squarely the sun, up and to the left, falls on a surface that faces this way. @type {(way: number[]) => number} */
const sunlit = ([x = 0, y = 0, z = 0]) => -0.55 * x - 0.7 * y + 0.45 * z;

/** A point in the unit ball, at least `hollow` from its centre. @type {(hollow: number) => [number, number, number]} */
const inBall = (hollow) => {
  const [x, y, z] = [random(-1, 1), random(-1, 1), random(-1, 1)];
  const radius = Math.hypot(x, y, z);
  return radius < 1 && radius > hollow ? [x, y, z] : inBall(hollow);
};

/**
 * A crown of leafy boughs, painted from the back to the front.
 * @param {Sheet} sheet @param {number} x
 * @param {{ wide: number, tall: number, bough: number, boughs: number, trunk: number, bark: number[], leaves: number[] }} tree
 */
function broadleaf(sheet, x, { wide, tall, bough, boughs, trunk, bark, leaves }) {
  const middle = tall + bough + 16;
  const places = Array.from({ length: boughs }, () => inBall(0.6)).sort((a, b) => a[2] - b[2]);
  for (const [index, [across, down, forward]] of places.entries()) {
    if (index === Math.round(boughs * 0.45)) {
      for (const [side, up] of places.filter((_, other) => other % 4 === 0))
        sheet.limb(
          [x, middle + tall * 0.9, trunk * 0.4],
          [x + side * wide, middle + up * tall * 0.7, 1.2],
          bark,
        );
      sheet.limb([x, GROUND, trunk], [x, middle, trunk * 0.35], bark);
    }
    const size = bough * random(0.75, 1);
    const crownLight = sunlit([across, down, forward]);
    const spots = Array.from({ length: 230 }, () => inBall(0.5)).sort((a, b) => a[2] - b[2]);
    for (const spot of spots) {
      const light = 0.4 + 0.3 * crownLight + 0.36 * sunlit(spot) + random(-0.07, 0.07);
      const [left, top] = [across * wide + spot[0] * size, down * tall + spot[1] * size * 0.75];
      sheet.blot(
        x + left,
        middle + top,
        random(4, 6),
        2.8,
        random(0, Math.PI),
        ramp(leaves, light),
      );
    }
  }
}

/** Tiers of drooping boughs, painted from the bottom up. @param {Sheet} sheet @param {number} x */
function fir(sheet, x) {
  const needles = [0x14383c, 0x205c50, 0x3c8a62, 0x8cc06e];
  sheet.limb([x, GROUND, 10], [x, 30, 1], BARK);
  for (let y = 305; y > 16; y -= 9 + y / 14) {
    const reach = 4 + y * 0.33;
    for (let bough = 0; bough < 13; bough++) {
      const turn = (bough % 2 ? 1 : -1) * (Math.PI / 2) * (1.1 - bough / 12) + random(-0.1, 0.1);
      const length = reach * random(0.82, 1.04);
      for (let t = 0; t < 1; t += 0.7 / length) {
        const droop = length * (0.5 * t - 0.24 * t * t + 0.2 * t * Math.cos(turn));
        const light = 0.1 + 0.5 * t - 0.28 * t * Math.sin(turn) + random(-0.1, 0.1);
        const [left, top] = [Math.sin(turn) * length * t + random(-4, 4), droop + random(-2, 6)];
        sheet.blot(
          x + left,
          y + top,
          7,
          1.7,
          Math.PI / 2 - turn * 0.6 + random(-0.6, 0.6),
          ramp(needles, light),
        );
      }
    }
  }
}

function trees() {
  const sheet = new Sheet(4 * CELL, GROUND, 1.2);
  const round = { wide: 84, tall: 104, bough: 34, boughs: 58, trunk: 15, bark: BARK };
  broadleaf(sheet, 0.5 * CELL, { ...round, leaves: [0x1f4a3c, 0x3c7f4a, 0x74b454, 0xc6e07c] });
  fir(sheet, 1.5 * CELL);
  broadleaf(sheet, 2.5 * CELL, { ...round, leaves: [0x7a2e34, 0xcc5536, 0xf59a3c, 0xffdc78] });
  broadleaf(sheet, 3.5 * CELL, {
    wide: 58,
    tall: 116,
    bough: 26,
    boughs: 56,
    trunk: 8,
    bark: [0x8c8c96, 0xdcdad4, 0xfbf6ea],
    leaves: [0x3f6e3c, 0x7ca844, 0xbcd45c, 0xf4f09c],
  });
  sheet.save("trees.png");
}

/** Its stalk is at the left. The edges are soft, so that the choice of threshold shows. */
function frond() {
  const sheet = new Sheet(512, 192, 5);
  const greens = [0x22684a, 0x4fa352, 0x9bd456, 0xdcf08c];
  for (let x = 62; x < 480; x += 37 - x / 28) {
    const along = (x - 30) / 470;
    const length = 92 * Math.sin(Math.PI * along ** 0.62) + 10;
    for (const side of [-1, 1]) {
      for (const [share, shine] of /** @type {const} */ ([
        [1, 0],
        [0.45, 0.14],
      ])) {
        for (let t = 0; t <= 1; t += 0.01) {
          const radius = 1.5 + (10 - 6 * along) * Math.sin(Math.PI * (0.12 + 0.88 * t) ** 0.8);
          const [left, top] = [x + length * (0.25 * t + 0.25 * t * t), side * length * 0.84 * t];
          const color = ramp(greens, 0.16 + 0.3 * t + 0.25 * along - 0.06 * side + shine);
          sheet.blot(left, 96 + top, radius * share, radius * share, 0, color);
        }
      }
    }
  }
  for (let x = 10; x < 498; x += 2)
    sheet.blot(x, 96, 6, 4.6 - x / 240, 0, ramp(greens, 0.5 + x / 1300));
  sheet.save("frond.png");
}

trees();
frond();
