/** The files of a run, one under another, with the values beside each line. */

import { h, setOwnHtml } from "../dom/dom.ts";
import type { Shared } from "../glsl/reports.ts";
import { showValue } from "./show-value.ts";
import { hasNan, type Moment, type Timeline } from "./timeline.ts";
import { tell } from "./words.ts";

/** A longer loop lists only this many rounds, around the one that the reader is in. */
const MOST_ROUNDS = 100;

export class Listing {
  readonly element = h("div.code.debugged", {
    tabindex: 0,
    role: "group",
    "aria-label": tell("debug.code"),
  });
  /** Where the values of each line go, by `path:line`. */
  #slots = new Map<string, HTMLElement>();
  readonly #unfolded = new Set<number>();
  #files = "";

  constructor(
    readonly goTo: (index: number) => void,
    readonly showShared: (variable: Shared) => void,
  ) {}

  /** Each file is its path and its lines as HTML. */
  setFiles(files: [string, string[]][]): void {
    if (this.#files === JSON.stringify(files)) return;
    this.#files = JSON.stringify(files);
    this.#slots = new Map();
    const blocks = files.map(([path, lines]) => {
      const rows = lines.map((html, index) => {
        const [code, slot] = [h("span.line", { "data-number": index + 1 }), h("span.values")];
        setOwnHtml(code, html);
        this.#slots.set(`${path}:${index + 1}`, slot);
        return h("div.traced", {}, code, slot);
      });
      return h("div", {}, h("div.path", {}, path), ...rows);
    });
    this.element.replaceChildren(...blocks);
  }

  show(timeline: Timeline, now: Moment | undefined): void {
    const hadFocus = this.element.matches(":focus-within");
    for (const slot of this.#slots.values()) slot.replaceChildren();
    const put = ({ path, line }: { path: string; line: number }, ...nodes: Node[]) =>
      this.#slots.get(`${path}:${line}`)?.append(...nodes);
    for (const uniform of timeline.run.shared)
      if (uniform.isUniform && !uniform.value.typeName.includes("sampler")) {
        const onclick = () => this.showShared(uniform);
        put(
          uniform,
          h("button.value", { type: "button", onclick }, ...showValue(uniform.name, uniform.value)),
        );
      }
    if (!now) return;
    const moments = timeline.around(now);
    for (const moment of moments.filter(hasValue)) put(moment.site, this.#chip(moment, now));
    for (const moment of moments.filter(({ site }) => site.kind === "round"))
      put(moment.site, this.#loop(timeline, moment, now));

    this.element.querySelector(".traced.now")?.classList.remove("now");
    const row = this.#slots.get(`${now.site.path}:${now.site.line}`)?.parentElement;
    row?.classList.add("now");
    if (row) this.#reveal(row);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }

  /** Only the listing scrolls: `scrollIntoView` would move the page too. */
  #reveal(row: HTMLElement): void {
    const { scrollTop, clientHeight } = this.element;
    const above = row.offsetTop - scrollTop;
    if (above < 24 || above + Math.min(row.offsetHeight, 60) > clientHeight)
      this.element.scrollTop = row.offsetTop - clientHeight / 2;
  }

  /** The keyboard reaches every value by stepping, so these are left out of the order of tabs. */
  #chip(moment: Moment, now: Moment): HTMLElement {
    const { kind, name } = moment.site;
    const label = kind === "condition" ? "" : kind === "texture" ? name.replace(/\(.*/, "") : name;
    return h(
      "button.value",
      {
        type: "button",
        tabindex: -1,
        "aria-current": moment === now && "step",
        "data-ahead": moment.index > now.index,
        "data-problem": moment.undefined.length > 0 || hasNan(moment),
        onclick: () => this.goTo(moment.index),
      },
      label && h("b", {}, `${label} = `),
      ...showValue(name, moment.value),
    );
  }

  #loop(timeline: Timeline, start: Moment, now: Moment): HTMLElement {
    const rounds = timeline.rounds(start);
    const current = rounds.findIndex(([first]) => first === start);
    const from = Math.max(0, Math.min(current - MOST_ROUNDS / 2, rounds.length - MOST_ROUNDS));
    const list = h("ol");
    const summary = h("summary", {}, tell("debug.rounds", { count: rounds.length }));
    const details = h(
      "details.rounds",
      { open: this.#unfolded.has(start.siteNumber) },
      summary,
      list,
    );
    const row = (steps: Moment[], index: number) =>
      h(
        "li",
        {},
        h("span", {}, tell("debug.round", { round: from + index + 1 })),
        ...steps.filter((step) => step.site.kind === "value").map((step) => this.#chip(step, now)),
      );
    const fill = () => {
      this.#unfolded[details.open ? "add" : "delete"](start.siteNumber);
      if (details.open && !list.firstChild)
        list.append(...rounds.slice(from, from + MOST_ROUNDS).map(row));
    };
    details.addEventListener("toggle", fill);
    fill();
    return details;
  }
}

const hasValue = ({ value, site }: Moment) =>
  value.bits.length > 0 && site.kind !== "round" && !value.typeName.includes("sampler");
