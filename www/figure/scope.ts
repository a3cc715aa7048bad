/** Read-outs and parameters as a reader sees them. */

import type { Session } from "../engine/session.ts";
import { flatten, toValue } from "../links/values.ts";
import type { LabelNote, Notes, Readout } from "../types.ts";
import { fill, lookUp } from "../words/template.ts";

/** In CSS pixels: a picture as on a phone. */
const NARROW = 520;

export function formatNumber(value: number, digits?: number): string {
  const size = Math.abs(value);
  const usual = Number.isInteger(value) || size < 5e-6 ? 0 : size < 0.01 ? 4 : size < 100 ? 2 : 1;
  return value
    .toFixed(digits ?? usual)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");
}

/** The values that formulas and labels can name: read-outs, and under them the parameters. */
export class Scope {
  #values: Record<string, Readout> | undefined;

  constructor(readonly session: Session) {}

  /** Gathered when first asked for: a picture without words has no need of them. */
  get values(): Record<string, Readout> {
    if (this.#values) return this.#values;
    const { lesson, params, notes } = this.session;
    const named: Record<string, Readout> = {};
    for (const spec of lesson.schema.params) {
      const text = params[spec.name] ?? "";
      const numeric = ["float", "int", "vector", "camera"].includes(spec.kind);
      named[spec.name] = numeric ? (toValue(spec, text) as Readout) : text;
    }
    Object.assign(named, notes.readouts);
    this.#values = Object.assign(named, flatten(named));
    return this.#values;
  }

  format(value: Readout, digits?: number): string {
    if (typeof value === "number") return formatNumber(value, digits);
    if (typeof value === "string") return lookUp(this.session.lesson.text.words, value) ?? value;
    return `(${value.map((part) => this.format(part, digits)).join(", ")})`;
  }

  /** `name`, or `name:digits`. A number names one of `positional`. */
  show(reference: string, positional: Readout[] = []): string | undefined {
    const [name = "", digits] = reference.split(":");
    const value = /^\d$/.test(name)
      ? positional[Number(name)]
      : (this.#readout(name) ?? this.values[name]);
    return value === undefined
      ? undefined
      : this.format(value, digits ? Number(digits) : undefined);
  }

  /** Most labels name only these, and so need not gather all the values. */
  #readout(name: string): Readout | undefined {
    const { readouts } = this.session.notes;
    const [whole = ""] = name.split(".");
    const value = readouts[whole];
    return readouts[name] ?? (value === undefined ? value : flatten({ [whole]: value })[name]);
  }

  label({ key, values }: LabelNote): string {
    const template = this.session.lesson.text.labels[key] ?? (key === "number" ? "{0}" : key);
    const words = this.fill(template, values);
    const { width, scale } = this.session.painter.size;
    // A name such as NEAREST_MIPMAP_LINEAR has no space to break at.
    return width / scale < NARROW ? words.replace(/\b[A-Z_]{12,}_/g, "$&\n") : words;
  }

  messages({ messages }: Notes): string {
    return messages
      .map((key) => this.fill(this.session.lesson.text.messages[key] ?? key))
      .join(" ");
  }

  /** Fills each `{name}` of a template. */
  fill(template: string, positional: Readout[] = []): string {
    return fill(template, (reference) => this.show(reference, positional));
  }
}
