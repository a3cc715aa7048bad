/** The choice of colour, depth, stencil or overdraw, and what each one's colours mean. */

import { h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { ATTACHMENTS, BUFFERS } from "../links/link.ts";
import type { DrawEntry, LegendRow, Rgba, TargetEntry } from "../types.ts";
import type { Part } from "./part.ts";
import { targetOnShow } from "./passes.ts";
import { nameOfDraw, tell } from "./words.ts";

const COLORS = ["color", ...ATTACHMENTS];

export function swatch([red, green, blue]: Rgba): HTMLElement {
  const element = h("i.swatch");
  element.style.background = `rgb(${red} ${green} ${blue})`;
  return element;
}

/** The buffer that a target shows for the reader's choice, which it may not have. */
export function bufferOnShow(session: Session, target: TargetEntry | undefined): string {
  const { view = "color" } = session.options;
  const [attachment, count] = [COLORS.indexOf(view), target?.colors.length ?? 1];
  if (attachment < count) return view;
  return count > 0 ? "color" : "depth";
}

export function nameOfBuffer(session: Session, view: string, target?: TargetEntry): string {
  const label = target && target.colors.length > 1 && target.colors[COLORS.indexOf(view)];
  return label ? nameOfDraw(session, label) : tell(`buffer.${view}`);
}

export class BufferChoice implements Part {
  readonly #legend = h("p.legend");
  readonly #choices = h("div.segments", { role: "radiogroup", "aria-label": tell("buffer") });
  // Without a form of their own, Chromium keeps removed radio buttons alive by their name.
  readonly element = h("form", {}, this.#choices, this.#legend);
  #target: TargetEntry | undefined;

  constructor(readonly session: Session) {
    this.#offer();
    session.on("change", () => this.#check());
  }

  #offer(): void {
    const { session } = this;
    const choice = (view: string) => {
      const onchange = () => session.view({ view });
      const input = h("input", { type: "radio", name: "buffer", value: view, onchange });
      return h("label", {}, input, h("span", {}, nameOfBuffer(session, view, this.#target)));
    };
    const views = [...COLORS.slice(0, this.#target?.colors.length ?? 1), ...BUFFERS.slice(1)];
    this.#choices.replaceChildren(...views.map(choice));
  }

  #check(): void {
    const view = bufferOnShow(this.session, this.#target);
    for (const input of this.#choices.querySelectorAll("input"))
      input.checked = input.value === view;
  }

  refresh(draws: DrawEntry[]): void {
    const before = this.#target;
    this.#target = targetOnShow(this.session, draws);
    if (String(before?.colors) !== String(this.#target?.colors)) this.#offer();
    this.#check();
    const view = bufferOnShow(this.session, this.#target);
    this.#legend.hidden = COLORS.includes(view);
    if (this.#legend.hidden) return;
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
