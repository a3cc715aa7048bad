/** The choice of what students see: how much of the page, and which controls. */

import { button, h } from "../dom/dom.ts";
import { namesIn } from "../links/params.ts";
import type { Words } from "../types.ts";
import type { ShareHost } from "../view/sharing.ts";
import { lookUp } from "../words/template.ts";

/** With none chosen, an embed has the picture and its controls, and a link has the text too. */
const LAYOUTS = ["", "controls", "canvas", "full", "present"];

export class Audience {
  readonly element: HTMLElement;
  readonly #layout: HTMLSelectElement;
  readonly #boxes: HTMLInputElement[];
  /** For the lesson's own buttons, if it has any. */
  readonly #buttons: HTMLInputElement | undefined;
  readonly #hidden: string[];
  /** The controls that the link's section shows by itself, if not all. */
  readonly #usual: string[] | undefined;

  constructor({ workspace: { session }, say }: ShareHost, changed: () => void) {
    const { schema, text } = session.lesson;
    const { ui, show, hide = "" } = session.options;
    this.#usual = session.section?.show;
    const shown = show === undefined ? this.#usual : namesIn(show);
    // A uniform goes by its own name.
    const names = new Set([...Object.keys(text.params), ...schema.params.map(({ name }) => name)]);
    const labels: Words = Object.fromEntries(
      [...names]
        .filter((name) => schema.params.some((spec) => spec.name === name))
        .map((name) => [name.toLowerCase(), lookUp(text.params, name) ?? name]),
    );
    if (Object.keys(text.presets).length > 0) labels.presets = session.say("presets");
    if (schema.opens) labels.file = session.say("file");
    const options = LAYOUTS.map((value) =>
      h("option", { value, selected: value === ui }, say(`ui.${value || "usual"}`)),
    );
    this.#layout = h("select", { name: "ui", "aria-label": say("ui") }, ...options);
    this.#boxes = Object.keys(labels).map((name) =>
      h("input", { type: "checkbox", value: name, checked: shown?.includes(name) ?? true }),
    );
    this.#hidden = namesIn(hide).filter((name) => name !== "buttons");
    const hasButtons = !hide.includes("buttons") && show?.trim() !== "";
    if (schema.actions.length > 0)
      this.#buttons = h("input", { type: "checkbox", checked: hasButtons });
    const update = () => {
      controls.hidden = this.ui === "canvas";
      changed();
    };
    const setAll = (key: string, checked: boolean) => {
      const onclick = () => {
        for (const box of [...this.#boxes, this.#buttons]) if (box) box.checked = checked;
        update();
      };
      return button(say(key), onclick);
    };
    const controls = h(
      "fieldset",
      { hidden: ui === "canvas" },
      h("legend", {}, say("controls")),
      ...this.#boxes.map((box) => h("label.toggle", {}, box, labels[box.value])),
      this.#buttons && h("label.toggle", {}, this.#buttons, say("buttons")),
      h("div.row", {}, setAll("all", true), setAll("none", false)),
    );
    const layout = h("label.field.pair", {}, h("span", {}, say("ui")), this.#layout);
    this.element = h("div.audience", { onchange: update }, layout, controls);
  }

  get ui(): string | undefined {
    return this.#layout.value || undefined;
  }

  get options(): Record<"show" | "hide", string | undefined> {
    const names = this.#boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const isBare = this.ui === "canvas";
    const hasButtons = this.#buttons?.checked;
    // An empty `show` takes the buttons away by itself.
    if (names.length === 0 && hasButtons) names.push("buttons");
    const hidesButtons = hasButtons === false && names.length > 0 && !isBare;
    const hidden = [...this.#hidden, ...(hidesButtons ? ["buttons"] : [])];
    const isUsual = this.#boxes.every(
      (box) => box.checked === (this.#usual?.includes(box.value) ?? true),
    );
    return { show: isBare || isUsual ? undefined : names.join(), hide: hidden.join() || undefined };
  }
}
