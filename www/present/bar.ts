/** The row under a slide: a button for all that the keys do. */

import { h, icon, setText } from "../dom/dom.ts";
import type { Section } from "../types.ts";
import type { Say } from "../words/template.ts";
import type { Command } from "./keys.ts";

const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  reset: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.01",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  leave: "M6 6l12 12M18 6 6 18",
};

/** The table of keys: what each row is about, and its keys. */
const HELP = {
  next: ["→", "↓", "Page Down", "Space"],
  previous: ["←", "↑", "Page Up"],
  ends: ["Home", "End"],
  blank: ["B", "."],
  fullScreen: ["F", "F5"],
  text: ["T"],
  controls: ["C"],
  picture: ["P"],
  question: ["Q"],
  mistake: ["M"],
  inspect: ["I"],
  play: ["K"],
  reset: ["R"],
  escape: ["Esc"],
};

export type Press = Command | "leave" | "reveal";

/** What the bar shows. A button that is unset is not offered, and one that is true is pressed. */
export interface BarState {
  index: number;
  hasPrevious: boolean;
  hasNext: boolean;
  isChanged: boolean;
  canReveal: boolean;
  text: boolean | undefined;
  controls: boolean | undefined;
  question: boolean | undefined;
  help: boolean;
}

export class Bar {
  readonly element: HTMLElement;
  readonly #buttons = new Map<Press, HTMLElement>();
  readonly #count = h("span", { "aria-hidden": "true" });
  readonly #list: HTMLSelectElement;

  constructor(
    tools: HTMLElement,
    sections: Section[],
    canLeave: boolean,
    say: Say,
    listener: { press(what: Press): void; choose(index: number): void },
  ) {
    const add = (what: Press, button: HTMLElement) => {
      button.addEventListener("click", () => listener.press(what));
      this.#buttons.set(what, button);
      return button;
    };
    const worded = (what: Press) =>
      add(what, h("button.button", { type: "button" }, say(`present.${what}`)));
    const drawn = (what: keyof typeof ICONS) => {
      const name = say(`present.${what}`);
      const attributes = { type: "button", title: name, "aria-label": name };
      return add(what, h("button.icon", attributes, icon(ICONS[what])));
    };
    this.#list = h(
      "select",
      {
        "aria-label": say("present.goTo"),
        onchange: () => listener.choose(this.#list.selectedIndex),
      },
      ...sections.map(({ title }, index) => h("option", {}, `${index + 1}. ${title}`)),
    );
    this.element = h(
      "div.bar",
      {},
      tools,
      h(
        "div.offers",
        {},
        ...(["text", "controls", "question", "reveal"] as const).map(worded),
        drawn("reset"),
      ),
      h(
        "div.turning",
        {},
        drawn("previous"),
        h("span.counter", {}, this.#count, this.#list),
        drawn("next"),
        drawn("help"),
        drawn("fullScreen"),
        canLeave && drawn("leave"),
      ),
    );
  }

  show(state: BarState): void {
    const set = (what: Press, changes: Partial<HTMLElement>) =>
      Object.assign(this.#buttons.get(what) ?? {}, changes);
    setText(this.#count, `${state.index + 1} / ${this.#list.length}`);
    this.#list.selectedIndex = state.index;
    set("previous", { ariaDisabled: String(!state.hasPrevious) });
    set("next", { ariaDisabled: String(!state.hasNext) });
    set("reset", { hidden: !state.isChanged });
    set("reveal", { hidden: !state.canReveal });
    for (const what of ["text", "controls", "question", "help"] as const)
      set(what, { hidden: state[what] === undefined, ariaPressed: String(state[what] === true) });
  }
}

export function helpBody(say: Say): HTMLElement {
  const rows = Object.entries(HELP).map(([what, keys]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, ...keys.map((key) => h("kbd", {}, key))),
      h("td", {}, say(`present.key.${what}`)),
    ),
  );
  return h("div.body", {}, h("table.keys", {}, h("tbody", {}, ...rows)));
}
