/** Small parts that the handout's text, questions and answers share. */

import { h, setOwnHtml } from "../dom/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { overlayOf } from "../figure/svg.ts";
import type { Lesson } from "../types.ts";
import type { Say } from "../words/template.ts";

export function written(html: string): HTMLElement {
  const element = h("div.words");
  setOwnHtml(element, html);
  return element;
}

export function pictureOf(figure: Figure): HTMLElement {
  const { width, height } = figure.image;
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(figure.image, 0, 0);
  return h("div.print", {}, canvas, overlayOf(figure));
}

/** A control and its value, as in "Fall-off: Linear". */
export function settingOf({ schema, text }: Lesson, name: string, value: string, say: Say): string {
  const kind = schema.params.find((spec) => spec.name === name)?.kind;
  const word = (part: string) => text.choices[name]?.[part] ?? part.replace(/^-/, "−");
  const shown = {
    bool: say(["1", "true"].includes(value) ? "paper.on" : "paper.off"),
    color: `#${value}`,
    text: value,
    other: value.split(",").map(word).join(", "),
  }[kind === "bool" || kind === "color" || kind === "text" ? kind : "other"];
  return say("paper.setting", { name: text.params[name] ?? name, value: shown });
}
