/** The interpreter's values, which travel as bits so that nothing is rounded on the way. */

import type { Value } from "./reports.ts";

export type Plain = number | boolean | (number | boolean)[];

export function componentsOf({ scalars, bits }: Value): (number | boolean)[] {
  const floats = new Float32Array(Uint32Array.from(bits).buffer);
  return bits.map((word, index) => {
    const scalar = scalars[index];
    if (scalar === "f") return floats[index] ?? Number.NaN;
    return scalar === "b" ? word !== 0 : scalar === "i" ? word | 0 : word;
  });
}

/** A scalar as itself, and anything else as a flat array, with matrices by columns. */
export function plain(value: Value): Plain {
  const components = componentsOf(value);
  return /^(float|u?int|bool)$/.test(value.typeName) ? (components[0] ?? 0) : components;
}
