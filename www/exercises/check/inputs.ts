/** Seeded inputs for a function: round ones that a student can follow, and ones that nobody could guess. */

import type { Draw } from "../types.ts";

type Range = Extract<Draw, { kind: "range" }>;

/** Roughly how many values a range is cut into. The cases take these in turn. */
const GRAINS = [3, 20, 30_000, 30_000];

/** The sizes of the parts of unit vectors that can be written out exactly. */
const ROUND_UNITS = [[1], [1], [0.6, 0.8], [0.28, 0.96], [0.36, 0.48, 0.8], [0.5, 0.5, 0.5, 0.5]];

export function sizeOf(draw: Draw): number {
  if (draw.kind === "unit") return draw.size;
  return draw.kind === "rotation" ? draw.size ** 2 : 1;
}

/** The nearest multiple of that power. Dividing by 10 gives 0.3 where multiplying by 0.1 does not. */
function toPowerOfTen(value: number, power: number): number {
  const scale = 10 ** Math.abs(power);
  return power < 0 ? Math.round(value * scale) / scale : Math.round(value / scale) * scale;
}

export class Inputs {
  readonly #draws: Draw[];
  #state: number;
  #drawn = 0;
  #grain = 0;

  constructor(draws: Draw[], seed: number) {
    this.#draws = draws;
    this.#state = seed;
  }

  next(): number[] {
    this.#grain = GRAINS[this.#drawn++ % GRAINS.length] ?? 0;
    const values: number[] = [];
    for (const draw of this.#draws) {
      if (draw.kind === "among") values.push(this.#pick(draw.values));
      else if (draw.kind === "range") values.push(this.#within(draw, values));
      else if (draw.kind === "unit") values.push(...this.#unit(draw.size));
      else values.push(...this.#rotation(draw.size));
    }
    return values;
  }

  /** From 0 up to 1: a Weyl sequence, stirred by MurmurHash3's last step. */
  #random(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  #pick<T>(among: T[]): T {
    return among[Math.floor(this.#random() * among.length)] as T;
  }

  #within({ min, max, step }: Range, earlier: number[]): number {
    const fits = (value: number) =>
      value >= min && value <= max && (!step || Number.isInteger((value - min) / step));
    // Mistakes gather at the ends, around 0, and where two inputs are equal.
    if (this.#grain < 100 && this.#random() < 0.3)
      return this.#pick([min, max, 0, 0, 1, -1, ...earlier.slice(-4)].filter(fits));
    // A wide range would otherwise hardly ever give a small number.
    const shrink = this.#random() < 0.2 ? this.#pick([0.1, 0.1, 0.01]) : 1;
    const least = Math.min(Math.max(0, min), max);
    const value = least + (min + this.#random() * (max - min) - least) * shrink;
    const rounded = step
      ? Number((min + step * Math.round((value - min) / step)).toPrecision(7))
      : toPowerOfTen(value, Math.floor(Math.log10(((max - min) * shrink) / this.#grain)));
    return Math.min(Math.max(rounded, min), max) + 0;
  }

  #unit(size: number): number[] {
    if (this.#grain < 100) {
      const parts = this.#pick(ROUND_UNITS.filter(({ length }) => length <= size));
      const vector = Array<number>(size - parts.length).fill(0);
      for (const part of parts)
        vector.splice(this.#random() * (vector.length + 1), 0, this.#pick([part, -part]));
      return vector;
    }
    for (;;) {
      const vector = Array.from({ length: size }, () => 2 * this.#random() - 1);
      const length = Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0));
      if (length > 0.1 && length <= 1) return vector.map((part) => part / length);
    }
  }

  /** By columns. A 4 × 4 one moves nothing. */
  #rotation(size: number): number[] {
    const [x = 0, y = 0, z = 0, w = 0] = this.#unit(size === 2 ? 2 : 4);
    if (size === 2) return [x, y, -y, x];
    const columns = [
      [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
      [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
      [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
    ].map((column) => column.map((part) => Number(part.toFixed(9))));
    return size === 3 ? columns.flat() : [...columns.flatMap((it) => [...it, 0]), 0, 0, 0, 1];
  }
}
