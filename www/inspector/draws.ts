/** The frame as a list of clears and draws, and the scrubber that steps through it. */

import { h, setText } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { DrawEntry } from "../types.ts";
import type { InspectorHost } from "../view/inspector-button.ts";
import { describeDraw } from "./details.ts";
import type { Part } from "./part.ts";
import { nameOfTarget, passesOf, stopAfter } from "./passes.ts";
import { nameOfDraw, tell } from "./words.ts";

const THUMBNAIL_WIDTH = 128;
/** Thumbnails come back in one texture, and every device has 4096 rows. */
const TALLEST_STRIP = 4096;

export class Scrubber implements Part {
  readonly #range = h("input", { type: "range", min: 0, step: 1, "aria-label": tell("scrubber") });
  readonly #caption = h("span");
  readonly element = h("div.scrub", {}, this.#caption, this.#range);

  constructor(readonly session: Session) {
    // One stop past the last draw is the whole frame, with nothing outlined.
    const range = this.#range;
    range.addEventListener("input", () =>
      stopAfter(session, range.value === range.max ? undefined : range.valueAsNumber),
    );
  }

  refresh(draws: DrawEntry[]): void {
    const { draw = draws.length } = this.session.options;
    const label = draws[draw]?.label;
    const words = label
      ? tell("scrubber.at", { draw, label: nameOfDraw(this.session, label) })
      : tell("scrubber.whole", { count: draws.length });
    Object.assign(this.#range, { max: draws.length, value: draw, ariaValueText: words });
    setText(this.#caption, words);
  }
}

/** Draws in a row from one line of source, which the list shows as one. */
interface Run {
  first: number;
  last: number;
  entry: DrawEntry;
}

function runsOf(draws: DrawEntry[]): Run[] {
  const runs: Run[] = [];
  const starts = passesOf(draws).map(({ first }) => first);
  for (const [index, entry] of draws.entries()) {
    const run = starts.includes(index) ? undefined : runs.at(-1);
    if (run?.entry.label === entry.label && run.entry.line === entry.line) run.last = index;
    else runs.push({ first: index, last: index, entry });
  }
  return runs;
}

export class DrawsTab implements Part {
  readonly #list = h("ol.draws");
  readonly #details = h("div.details");
  readonly element = h("div.draws-tab", {}, this.#list, this.#details);
  #listed = "";

  constructor(readonly host: InspectorHost) {}

  async refresh(draws: DrawEntry[]): Promise<void> {
    const { session } = this.host;
    const runs = runsOf(draws);
    // Rebuilding the list would take the focus from the row that the reader is on.
    const listing = JSON.stringify(runs);
    if (listing !== this.#listed) this.#list.replaceChildren(...this.#rows(runs, draws));
    this.#listed = listing;
    this.#paintThumbnails(runs);

    const { draw = -1 } = session.options;
    for (const [index, button] of this.#list.querySelectorAll("button").entries()) {
      const { first = 0, last = 0 } = runs[index] ?? {};
      const chosen = draw >= first && draw <= last;
      if (chosen && button.ariaCurrent !== "true")
        this.#list.scrollTop = button.offsetTop - this.#list.clientHeight / 2;
      button.ariaCurrent = String(chosen);
    }
    const entry = draws[draw];
    const details = entry
      ? await describeDraw(this.host, draw, entry)
      : [h("p.aside", {}, tell("draws.choose"))];
    if (draw === (session.options.draw ?? -1)) this.#details.replaceChildren(...details);
  }

  /** Under a heading for each pass, if there are several. */
  #rows(runs: Run[], draws: DrawEntry[]): HTMLElement[] {
    const passes = passesOf(draws);
    return runs.flatMap((run) => {
      const pass = passes.findIndex(({ first }) => first === run.first);
      if (pass < 0 || passes.length < 2) return this.#row(run);
      const name = nameOfTarget(this.host.session, run.entry.target);
      return [h("li.pass-title", {}, tell("pass.title", { pass: pass + 1, name })), this.#row(run)];
    });
  }

  #row({ first, last, entry }: Run): HTMLElement {
    const { session } = this.host;
    const number = h("b", {}, first === last ? String(first) : `${first}–${last}`);
    const words = h("span", {}, number, ` ${nameOfDraw(session, entry.label)}`);
    return h(
      "li",
      {},
      h("button", { type: "button", onclick: () => stopAfter(session, last) }, h("canvas"), words),
    );
  }

  #paintThumbnails(runs: Run[]): void {
    const { session } = this.host;
    const width = THUMBNAIL_WIDTH;
    const height = Math.min(
      2 * width,
      Math.ceil((width * session.painter.size.height) / session.painter.size.width),
    );
    const canvases = this.#list.querySelectorAll("canvas");
    const batch = Math.floor(TALLEST_STRIP / height);
    for (let start = 0; start < runs.length; start += batch) {
      const lasts = Uint32Array.from(runs.slice(start, start + batch), ({ last }) => last);
      const strip = new ImageData(
        new Uint8ClampedArray(session.call((player) => player.thumbnails(lasts, width, height))),
        width,
      );
      for (const row of lasts.keys()) {
        Object.assign(canvases[start + row] ?? {}, { width, height });
        canvases[start + row]?.getContext("2d")?.putImageData(strip, 0, -row * height);
      }
    }
  }
}
