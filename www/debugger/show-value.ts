/** Values and sentences as elements. */

import { h } from "../dom/dom.ts";
import type { Value } from "../glsl/reports.ts";
import { componentsOf } from "../glsl/values.ts";

/** A vector of small positive numbers is taken for a colour, unless its name says otherwise. */
const NOT_A_COLOUR = /normal|position|dir|coord|point|uv|eye|plane|^to_|^[a-z]$|^return$/i;

export function numberText(number: number | boolean, digits = 3): string {
  if (typeof number === "boolean" || Number.isInteger(number)) return String(number);
  const isTiny = Math.abs(number) < 0.001;
  const rounded =
    isTiny || Math.abs(number) < 10 ** digits ? number.toPrecision(digits) : number.toFixed(0);
  return isTiny ? Number(rounded).toExponential() : String(Number(rounded));
}

export function swatch([red = 0, green = 0, blue = 0]: number[], full = 1): HTMLElement {
  const element = h("i.swatch");
  element.style.background = `rgb(${[red, green, blue].map((channel) => (255 * channel) / full).join(" ")})`;
  return element;
}

/** `most` is how many numbers there is room for. */
export function showValue(name: string, value: Value, most = 4, digits = 3): (Node | string)[] {
  const all = componentsOf(value);
  if (all.length > most && most <= 4) return [`${value.typeName}(…)`];
  const texts = all.slice(0, most).map((number) => numberText(number, digits));
  const text =
    all.length === 1 ? texts.join() : `(${texts.join(", ")}${all.length > most ? ", …" : ""})`;
  const numbers = all.map(Number);
  const isColour =
    /^vec[34]$/.test(value.typeName) &&
    !NOT_A_COLOUR.test(name.replace(/\(.*/, "")) &&
    numbers.every((number) => number >= 0 && number <= 2);
  return isColour ? [swatch(numbers), text] : [text];
}

/** A matrix in rows, as on paper. */
export function showMatrix(value: Value): HTMLElement | undefined {
  const [, columns] = /^mat(\d)(x\d)?$/.exec(value.typeName) ?? [];
  if (!columns) return undefined;
  const cells = componentsOf(value).map((number) => h("span", {}, numberText(number, 4)));
  const grid = h("span.grid-of-numbers", {}, ...cells);
  grid.style.gridTemplateRows = `repeat(${cells.length / Number(columns)}, auto)`;
  return grid;
}
