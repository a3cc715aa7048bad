/** The choice of what students see: how much of the page, and which controls. */

import { namesIn } from "../element/params.ts";
import type { Words } from "../element/types.ts";
import { button, h } from "../view/dom.ts";
import type { ShareHost } from "../view/sharing.ts";

const LAYOUTS = ["controls", "canvas", "full"];

export class Audience {
  readonly element: HTMLElement;
  readonly #layout: HTMLSelectElement;
  readonly #boxes: HTMLInputElement[];

  constructor({ session, say }: ShareHost, changed: () => void) {
    const { schema, text } = session.lesson;
    const { ui, show } = session.options;
    const shown = show === undefined ? undefined : namesIn(show);
    const labels: Words = { ...text.params };
    if (Object.keys(text.presets).length > 0) labels.presets = session.say("presets");
    if (schema.opens) labels.file = session.say("file");
    const options = LAYOUTS.map((value) =>
      h("option", { value, selected: value === ui }, say(`ui.${value}`)),
    );
    this.#layout = h("select", { name: "ui", "aria-label": say("ui") }, ...options);
    this.#boxes = Object.keys(labels).map((name) =>
      h("input", { type: "checkbox", value: name, checked: shown?.includes(name) ?? true }),
    );
    const update = () => {
      controls.hidden = this.ui === "canvas";
      changed();
    };
    const setAll = (key: string, checked: boolean) => {
      const onclick = () => {
        for (const box of this.#boxes) box.checked = checked;
        update();
      };
      return button(say(key), onclick);
    };
    const controls = h(
      "fieldset",
      { hidden: ui === "canvas" },
      h("legend", {}, say("controls")),
      ...this.#boxes.map((box) => h("label.toggle", {}, box, labels[box.value])),
      h("div.row", {}, setAll("all", true), setAll("none", false)),
    );
    const layout = h("label.field.pair", {}, h("span", {}, say("ui")), this.#layout);
    this.element = h("div.audience", { onchange: update }, layout, controls);
  }

  get ui(): string {
    return this.#layout.value;
  }

  get options(): { show: string | undefined } {
    const names = this.#boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const all = names.length === this.#boxes.length || this.ui === "canvas";
    return { show: all ? undefined : names.join(",") };
  }
}
