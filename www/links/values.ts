/** Between a parameter's text in a link and its value in JavaScript. */

import type { ParamSpec, Readout } from "../types.ts";
import type { Say } from "../words/template.ts";

export type ParamValue = number | boolean | string | number[] | string[];

export function toValue({ kind }: ParamSpec, text: string): ParamValue {
  switch (kind) {
    case "float":
    case "int":
      return Number(text);
    case "bool":
      return text === "1";
    case "color":
      return `#${text}`;
    case "vector":
    case "camera":
      return text.split(",").map(Number);
    case "list":
      return text ? text.split(",") : [];
    default:
      return text;
  }
}

/** `undefined` for what no parameter can hold. */
export function toText(value: unknown): string | undefined {
  const plain = (part: unknown) => ["number", "string", "boolean"].includes(typeof part);
  return [value].flat().every(plain) ? String(value).toWellFormed() : undefined;
}

/** What a parameter takes, for the sentence that refuses something else. */
export function expected(say: Say, spec: ParamSpec): string {
  const { min = 0, max = 0, pitch, choices } = spec;
  const count = spec.default.split(",").length;
  return say(`expected.${spec.kind}`, {
    min,
    max,
    count,
    low: pitch[0],
    high: pitch[1],
    choices: choices.join(", "),
  });
}

export const AXES = "xyzw";

/** A vector `v` becomes `v.x`, `v.y`, …; a matrix `m` becomes `m.<row><column>`. */
export function flatten(values: Record<string, Readout>): Record<string, number | string> {
  const flat: Record<string, number | string> = {};
  for (const [name, value] of Object.entries(values)) {
    if (!Array.isArray(value)) flat[name] = value;
    else {
      value.forEach((part, index) => {
        if (!Array.isArray(part)) flat[`${name}.${AXES[index]}`] = part;
        else for (const [row, cell] of part.entries()) flat[`${name}.${row}${index}`] = cell;
      });
    }
  }
  return flat;
}
