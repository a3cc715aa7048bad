/** Flat numbers as the GLSL that would make them. */

import type { Slot } from "../../glsl/reports.ts";
import type { Coding } from "../types.ts";
import { tokensOf } from "./source.ts";

type Given = Coding["given"];

/** The fewest digits that give this 32-bit float back, and at most `digits`. */
export function shortest(value: number, digits = 9): number {
  for (let count = 1; count < digits; count++) {
    const rounded = Number(value.toPrecision(count));
    if (Math.fround(rounded) === Math.fround(value)) return rounded;
  }
  return Number(value.toPrecision(digits));
}

function scalarText(scalar: string, value: number, digits: number): string {
  if (scalar === "b") return String(value !== 0);
  if (scalar !== "f") return `${value}${scalar === "u" ? "u" : ""}`;
  return String(shortest(value, digits)).replace(/^-?\d+$/, "$&.0");
}

/** The type of each field. */
function fieldsOf(struct: string, given: Given): string[] {
  const tokens = tokensOf(given.find(({ name }) => name === struct)?.code ?? "");
  const body = /\{(.*)\}/.exec(tokens.map(({ text }) => text).join(" "))?.[1] ?? "";
  return body.split(";").flatMap((field) => {
    const [type = "", ...names] = field
      .replace(/ (?=[[\],\d])/g, "")
      .trim()
      .split(" ");
    return names.map((name) => type + (/\[\d+\]/.exec(name)?.[0] ?? ""));
  });
}

/** Takes its own from the front of `numbers`. */
function literal(type: string, numbers: string[], given: Given): string {
  if (/^(float|u?int|bool)$/.test(type)) return numbers.shift() ?? "";
  const [, element, length] = /^(.*)\[(\d+)\]$/.exec(type) ?? [];
  const [, kind, across, down = across] = /^[biu]?(vec|mat)(\d)(?:x(\d))?$/.exec(type) ?? [];
  const count = Number(across) * (kind === "mat" ? Number(down) : 1);
  const types = element ? Array<string>(Number(length)).fill(element) : fieldsOf(type, given);
  const parts = kind ? numbers.splice(0, count) : types.map((it) => literal(it, numbers, given));
  return `${type}(${parts.join(", ")})`;
}

/** One for each slot. */
export function literals(slots: Slot[], values: number[], given: Given, digits = 9): string[] {
  let next = 0;
  return slots.map(({ typeName, scalars }) => {
    const numbers = [...scalars].map((scalar) => scalarText(scalar, values[next++] ?? 0, digits));
    return literal(typeName, numbers, given);
  });
}
