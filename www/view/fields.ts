/** One labelled native input for each kind of parameter. Values go in and out as link text. */

import { h } from "../dom/dom.ts";
import { AXES } from "../links/values.ts";
import type { Kind, ParamSpec } from "../types.ts";
import { type Field, type FieldContext, numberInput, showNumber } from "./field.ts";
import { listField } from "./list-field.ts";

/** A whole number with more values than this is an index, which is typed and not slid to. */
const MOST_STOPS = 5000;

export function createField(context: FieldContext): Field {
  return (FIELDS[context.spec.kind] ?? textField)(context);
}

/** A round step that gives a slider a few hundred stops. */
export function stepOf({ kind, min = 0, max = 1 }: ParamSpec): number {
  return kind === "int" ? 1 : Number(`1e${Math.floor(Math.log10((max - min) / 100))}`);
}

/** Assigning the same value again would move the caret of someone who is typing. */
function display(input: { value: string }, value: string): void {
  if (input.value !== value) input.value = value;
}

function slider({ spec, label, say, change }: FieldContext): Field {
  const { min = 0, max = 1, logarithmic } = spec;
  const bounds = logarithmic ? { min: 0, max: 1, step: 0.005 } : { min, max, step: stepOf(spec) };
  const range = h("input", { type: "range", name: spec.name, ...bounds, "aria-label": label });
  const number = numberInput(say("exactly", { label }), spec, change);
  range.addEventListener("input", () => {
    if (!logarithmic) return change(range.value);
    const rounded = Number((min * (max / min) ** range.valueAsNumber).toPrecision(2));
    const value = range.value === "1" ? max : Math.min(max, Math.max(min, rounded));
    dragged = String(spec.kind === "int" ? Math.round(value) : value);
    change(dragged);
  });
  /** Several stops of a logarithmic slider round to one value; the thumb must be free to pass them. */
  let dragged = "";
  const isUsable = logarithmic || spec.kind !== "int" || max - min <= MOST_STOPS;
  return {
    element: h("div.field.slider", {}, h("span", {}, label), number, isUsable && range),
    show(value) {
      showNumber(number, value);
      range.ariaValueText = value;
      if (!logarithmic) display(range, value);
      else if (value !== dragged) {
        dragged = "";
        display(range, String(Math.log(Number(value) / min) / Math.log(max / min)));
      }
    },
  };
}

function toggle({ spec, label, change }: FieldContext): Field {
  const input = h("input", { type: "checkbox", name: spec.name });
  input.addEventListener("change", () => change(input.checked ? "1" : "0"));
  return {
    element: h("div.field", {}, h("label.toggle", {}, input, label)),
    show(value) {
      input.checked = value === "1";
    },
  };
}

function labelled(
  label: string,
  input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement,
  prefix = "",
): Field {
  input.ariaLabel = label;
  return {
    element: h("label.field.pair", {}, h("span", {}, label), input),
    show: (value) => display(input, prefix + value),
  };
}

function choice({ spec, label, text, change }: FieldContext): Field {
  const options = spec.choices.map((value) =>
    h("option", { value }, text.choices[spec.name]?.[value] ?? value),
  );
  const select = h("select", { name: spec.name }, ...options);
  select.addEventListener("change", () => change(select.value));
  return labelled(label, select);
}

function color({ spec, label, change }: FieldContext): Field {
  const input = h("input", { type: "color", name: spec.name });
  input.addEventListener("input", () => change(input.value));
  return labelled(label, input, "#");
}

function textField({ spec, label, change }: FieldContext): Field {
  const input = h("textarea", { name: spec.name, rows: 3 });
  input.addEventListener("input", () => change(input.value));
  return labelled(label, input);
}

function numbers({ spec, label, say, text, change }: FieldContext): Field {
  const camera = spec.kind === "camera";
  const names = camera
    ? ["yaw", "pitch", "distance"].map((name) => say(name))
    : [...AXES].map((axis) => text.choices[spec.name]?.[axis] ?? axis);
  const inputs = spec.default
    .split(",")
    .map((_, index) =>
      numberInput(`${label}: ${names[index]}`, camera ? {} : spec, () =>
        change(inputs.map((input) => input.value).join(",")),
      ),
    );
  const cells = inputs.map((input, index) => h("label", {}, h("small", {}, names[index]), input));
  return {
    element: h(
      "div.field.numbers",
      { role: "group", "aria-label": label },
      h("span", {}, label),
      h("div", {}, ...cells),
    ),
    show(value) {
      const parts = value.split(",");
      for (const [index, input] of inputs.entries()) showNumber(input, parts[index] ?? "");
    },
  };
}

const FIELDS: Partial<Record<Kind, (context: FieldContext) => Field>> = {
  float: slider,
  int: slider,
  bool: toggle,
  choice,
  color,
  vector: numbers,
  camera: numbers,
  list: listField,
};
