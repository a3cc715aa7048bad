/** The choice of colour, depth, stencil or overdraw, and what each one's colours mean. */

import { h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { BUFFERS } from "../links/link.ts";
import type { LegendRow, Rgba } from "../types.ts";
import type { Part } from "./part.ts";
import { tell } from "./words.ts";

export function swatch([red, green, blue]: Rgba): HTMLElement {
  const element = h("i.swatch");
  element.style.background = `rgb(${red} ${green} ${blue})`;
  return element;
}

export class BufferChoice implements Part {
  readonly #legend = h("p.legend");
  readonly element: HTMLElement;

  constructor(readonly session: Session) {
    const inputs = BUFFERS.map((view) =>
      h("input", {
        type: "radio",
        name: "buffer",
        value: view,
        onchange: () => session.view({ view }),
      }),
    );
    const labels = inputs.map((input) =>
      h("label", {}, input, h("span", {}, tell(`buffer.${input.value}`))),
    );
    // Without a form of their own, Chromium keeps removed radio buttons alive by their name.
    this.element = h(
      "form",
      {},
      h("div.segments", { role: "radiogroup", "aria-label": tell("buffer") }, ...labels),
      this.#legend,
    );
    session.on("change", () => {
      for (const input of inputs) input.checked = input.value === (session.options.view ?? "color");
    });
  }

  refresh(): void {
    const { view } = this.session.options;
    this.#legend.hidden = !view;
    if (!view) return;
    if (view === "depth") {
      const far = h("span", {}, tell("legend.near"), h("i.ramp"), tell("legend.far"));
      this.#legend.replaceChildren(
        far,
        h("span", {}, swatch([21, 27, 43, 255]), tell("legend.cleared")),
      );
      return;
    }
    const rows: LegendRow[] = JSON.parse(this.session.call((player) => player.legend()));
    const percent = (share: number) => (share < 0.01 ? "<1" : Math.round(share * 100));
    this.#legend.replaceChildren(
      tell(`legend.${view}`),
      ...rows
        .slice(0, 10)
        .map(({ value, color, share }) =>
          h("span", {}, swatch(color), h("b", {}, String(value)), ` (${percent(share)}%)`),
        ),
      rows.length > 10 ? tell("legend.more", { most: rows.at(-1)?.value ?? 0 }) : "",
    );
  }
}
