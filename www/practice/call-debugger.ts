/** One call of a student's function, a step at a time, in the shader debugger's listing. */

import { Listing } from "../debugger/listing.ts";
import { showMatrix, showValue } from "../debugger/show-value.ts";
import { hasNan, type Moment, Timeline } from "../debugger/timeline.ts";
import { explain, tell } from "../debugger/words.ts";
import { button, consume, h } from "../dom/dom.ts";
import type { Run } from "../glsl/reports.ts";
import { tell as ownWords, sentence } from "./words.ts";

const KEYS: Record<string, string> = {
  ArrowUp: "back",
  ArrowLeft: "back",
  ArrowRight: "in",
  ArrowDown: "over",
};

const asHtml = (line: string) => line.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function describe(now: Moment): HTMLElement[] {
  const { site, value } = now;
  const events: Record<string, string> = {
    call: tell("debug.calls", { name: site.name }),
    round: tell("debug.round", { round: (value.bits[0] ?? 0) + 1 }),
    loopEnd: tell("debug.loopEnd"),
  };
  const event = events[site.kind] ?? (value.bits.length === 0 ? site.name : undefined);
  const shown = event
    ? [event]
    : [
        h("code", {}, `${value.typeName} `, h("b", {}, site.name), " = "),
        showMatrix(value) ?? h("span", {}, ...showValue(site.name, value, 64, 6)),
      ];
  const warnings = now.undefined.map(explain);
  if (warnings.length === 0 && hasNan(now)) warnings.push(tell("debug.nan"));
  return [h("p.shown", {}, ...shown), ...warnings.map((warning) => sentence(warning, "wrong"))];
}

export class CallDebugger {
  readonly element: HTMLElement;
  readonly #timeline: Timeline;
  readonly #listing = new Listing(
    (index) => this.#goTo(index),
    () => {},
  );
  readonly #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": tell("debug.steps"),
    oninput: () => this.#goTo(this.#slider.valueAsNumber),
  });
  readonly #about = h("div", { "aria-live": "polite" });
  #at = 0;

  constructor(run: Run, files: Record<string, string>, call: string) {
    const timeline = new Timeline(run);
    this.#timeline = timeline;
    const moves: Record<string, () => void> = {
      back: () => this.#goTo(this.#at - 1),
      in: () => this.#goTo(this.#at + 1),
      over: () => {
        const now = timeline.moments[this.#at];
        if (now) this.#goTo(timeline.over(now));
      },
    };
    this.#listing.element.addEventListener("keydown", (event) => {
      const move = moves[KEYS[event.key] ?? ""];
      if (!move) return;
      consume(event);
      move();
    });
    const paths = new Set(["answer", ...timeline.moments.map(({ site }) => site.path)]);
    this.#listing.setFiles(
      [...paths].map((path) => [path, (files[path] ?? "").split("\n").map(asHtml)]),
    );
    for (const title of this.#listing.element.querySelectorAll(".path"))
      title.textContent = ownWords(`code.file.${title.textContent}`);
    this.#slider.max = String(timeline.moments.length - 1);
    const buttons = Object.entries(moves).map(([name, move]) =>
      button(tell(`debug.${name}`), move),
    );
    this.element = h(
      "div.debugger",
      { role: "group", "aria-label": call },
      h("div.moves", {}, ...buttons, this.#slider),
      this.#listing.element,
      this.#about,
      run.isCut && sentence(tell("debug.cut")),
    );
  }

  /** Once it is on the page: at the first problem, or else at the result. */
  start(): void {
    this.#goTo(this.#timeline.firstProblem?.index ?? Infinity);
    this.#listing.element.focus();
  }

  #goTo(index: number): void {
    const { moments } = this.#timeline;
    this.#at = Math.max(0, Math.min(index, moments.length - 1));
    this.#slider.value = String(this.#at);
    this.#slider.ariaValueText = tell("debug.step", { step: this.#at + 1, count: moments.length });
    const now = moments[this.#at];
    this.#listing.show(this.#timeline, now);
    this.#about.replaceChildren(...(now ? describe(now) : []));
  }
}
