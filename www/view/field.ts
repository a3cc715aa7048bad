/** What the inputs for all kinds of parameter have in common. */

import { h } from "../dom/dom.ts";
import { type Limits, typedNumber } from "../links/typed-number.ts";
import type { LessonText, ParamSpec } from "../types.ts";
import type { Say } from "../words/template.ts";

export interface Field {
  element: HTMLElement;
  show(value: string): void;
}

export interface FieldContext {
  spec: ParamSpec;
  label: string;
  text: LessonText;
  say: Say;
  change(value: string): void;
}

/**
 * Takes a number once it is complete, not at each keystroke. It is a text input, since one of
 * type `number` silently drops a comma that is not its browser's own.
 */
export function numberInput(label: string, limits: Limits, change: (value: string) => void) {
  const { min = -Infinity, max = Infinity } = limits;
  const input = h("input.exact", {
    role: "spinbutton",
    // A phone's keypad for numbers has no minus.
    inputmode: min >= 0 && "decimal",
    autocomplete: "off",
    "aria-valuemin": limits.min,
    "aria-valuemax": limits.max,
    "aria-label": label,
  });
  input.addEventListener("change", () => change(typedNumber(input.value, limits)));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stepped = Number((Number(typedNumber(input.value, limits)) + step).toPrecision(9));
    change(String(Math.min(max, Math.max(min, stepped))));
  });
  return input;
}

/** The box grows to hold all its digits. The same value again would move the caret. */
export function showNumber(input: HTMLInputElement, value: string): void {
  if (input.value !== value) input.value = value;
  input.style.minWidth = `calc(${Math.min(value.length, 12)}ch + 15px)`;
}
