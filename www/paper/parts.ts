/** Small parts that the handout's text, questions and answers share. */

import { h, setOwnHtml } from "../dom/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { overlayOf } from "../figure/svg.ts";
import type { Lesson } from "../types.ts";
import { lookUp, type Say } from "../words/template.ts";
import { withMarks } from "./pictures.ts";

export function written(html: string): HTMLElement {
  const element = h("div.words");
  setOwnHtml(element, withMarks(html));
  return element;
}

export function pictureOf(figure: Figure): HTMLElement {
  const { width, height } = figure.image;
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(figure.image, 0, 0);
  return h("div.print", {}, canvas, overlayOf(figure));
}

/** A parameter's value, from the text of a link into the words of its control. */
export function wordsFor({ schema, text }: Lesson, name: string, value: string, say: Say): string {
  const kind = schema.params.find((spec) => spec.name === name)?.kind;
  if (kind === "bool") return say(["1", "true"].includes(value) ? "paper.on" : "paper.off");
  if (kind === "color") return `#${value}`;
  if (kind === "text") return value;
  const word = (part: string) => lookUp(text.choices[name], part) ?? part.replace(/^-/, "−");
  return value.split(",").map(word).join(", ");
}

/** As in "Fall-off: Linear". */
export function settingOf(lesson: Lesson, name: string, value: string, say: Say): string {
  const label = lookUp(lesson.text.params, name) ?? name;
  return say("paper.setting", { name: label, value: wordsFor(lesson, name, value, say) });
}
