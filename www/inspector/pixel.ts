/** Why this pixel? A crosshair on the picture, a magnifier, and the pixel's history. */

import { ARROWS, button, consume, h, localPoint } from "../dom/dom.ts";
import type { DebuggerHost, DebuggerPanel } from "../engine/debugger.ts";
import type { DrawEntry, PixelEvent, PixelHistory } from "../types.ts";
import type { InspectorHost } from "../view/inspector-button.ts";
import { swatch } from "./buffers.ts";
import type { Part } from "./part.ts";
import { stopAfter, targetOnShow } from "./passes.ts";
import { depthText, sentencesFor } from "./sentences.ts";
import { linesOf } from "./source.ts";
import { nameOfDraw, tell } from "./words.ts";

/** The magnifier shows this many pixels to each side. */
const REACH = 6;

type Fact = [key: string, ...value: (string | HTMLElement)[]];

export class PixelTab implements Part {
  readonly #crosshair = h("i.crosshair");
  readonly #picker = h(
    "div.picker",
    { tabindex: 0, role: "application", "aria-label": tell("pixel.picker") },
    this.#crosshair,
  );
  readonly #magnifier = h("canvas", { width: 2 * REACH + 1, height: 2 * REACH + 1 });
  readonly #values = h("dl.facts", { "aria-live": "polite" });
  readonly #history = h("ol.history");
  readonly #folded = h("ol.history");
  readonly #foldedTitle = h("summary");
  readonly #fold = h("details.folded", { hidden: true }, this.#foldedTitle, this.#folded);
  readonly #explanation = h(
    "div",
    {},
    h("p.aside", {}, tell("pixel.how")),
    h("div.sample", {}, h("div.magnifier", {}, this.#magnifier), this.#values),
    this.#history,
    this.#fold,
  );
  readonly element = h("div.pixel-tab", {}, this.#explanation);
  /** While the debugger stands in for the history: its panel, and the draw that it is on. */
  #debugging: { panel: DebuggerPanel; draw: number; label: string } | undefined;
  /** As shares of the canvas, so that it stays on the same thing when the canvas is resized. */
  #place = { u: 0.5, v: 0.55 };
  #draws: DrawEntry[] = [];
  #explained = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly host: InspectorHost) {
    const picker = this.#picker;
    const pick = (event: PointerEvent) => {
      if (event.buttons === 0) return;
      const [x, y] = localPoint(picker, event).map((length) =>
        Math.floor(length * host.session.painter.size.scale),
      );
      this.#moveTo(x ?? 0, y ?? 0);
    };
    picker.addEventListener("pointerdown", pick);
    picker.addEventListener("pointermove", pick);
    picker.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      consume(event);
      const [x, y] = this.#pixel();
      const stride = event.shiftKey ? 16 : 1;
      this.#moveTo(x + arrow[0] * stride, y + arrow[1] * stride);
    });
  }

  setShown(shown: boolean): void {
    if (shown) this.host.picture.append(this.#picker);
    else {
      this.#picker.remove();
      this.#debugging?.panel.leave();
    }
  }

  async #debug({ draw, label }: PixelEvent): Promise<void> {
    const { host } = this;
    try {
      const panel = (await host.loadDebugger()).createPanel({
        ...host,
        linesOf: (path) => linesOf(host, path),
        close: (texel) => this.#closeDebugger(texel),
      });
      host.session.setPlaying(false);
      this.#debugging = { panel, draw, label };
      this.element.replaceChildren(panel.element);
      panel.element.querySelector("button")?.focus({ preventScroll: true });
      host.session.view({});
    } catch (error) {
      host.session.report(error, "download");
    }
  }

  #closeDebugger(texel?: Parameters<DebuggerHost["close"]>[0]): void {
    const { panel, draw } = this.#debugging ?? {};
    panel?.leave();
    this.#debugging = undefined;
    this.element.replaceChildren(this.#explanation);
    const opener = this.#history.querySelector<HTMLElement>(`[data-draw="${draw}"] .debug`);
    (opener ?? this.#picker).focus({ preventScroll: true });
    const { session } = this.host;
    if (!texel) {
      session.view({});
      return;
    }
    this.#place = { u: texel.u, v: texel.v };
    // A target of depths alone shows them unasked, so the picture will be in colour again after it.
    session.view({ view: this.#draws[texel.draw]?.target?.colors.length ? texel.view : "color" });
    stopAfter(session, texel.draw);
  }

  #pixel(): [number, number] {
    const { width, height } = this.host.session.painter.size;
    return [Math.floor(this.#place.u * width), Math.floor(this.#place.v * height)];
  }

  #moveTo(x: number, y: number): void {
    const { width, height } = this.host.session.painter.size;
    const share = (at: number, length: number) =>
      (Math.max(0, Math.min(at, length - 1)) + 0.5) / length;
    this.#place = { u: share(x, width), v: share(y, height) };
    this.#placeCrosshair();
    // The crosshair follows at once; the replays wait until it rests.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.host.session.view({}), 40);
  }

  #placeCrosshair(): void {
    Object.assign(this.#crosshair.style, {
      left: `${this.#place.u * 100}%`,
      top: `${this.#place.v * 100}%`,
    });
  }

  refresh(draws: DrawEntry[]): void | Promise<void> {
    const { session } = this.host;
    const [x, y] = this.#pixel();
    this.#draws = draws;
    this.#placeCrosshair();
    if (this.#debugging) {
      const { panel, draw, label } = this.#debugging;
      if (draws[draw]?.label === label) return panel.show(x, y, draw, nameOfDraw(session, label));
      // A setting has changed the frame, and that number is now another draw's.
      this.#closeDebugger();
    }
    const around = new Uint8ClampedArray(session.call((player) => player.magnify(x, y, REACH))).map(
      (byte, index) => (index % 4 === 3 ? 255 : byte),
    );
    this.#magnifier.getContext("2d")?.putImageData(new ImageData(around, 2 * REACH + 1), 0, 0);

    const explained = session.call((player) => player.explain_pixel(x, y));
    // To write the same again would move the focus, and have a screen reader say it twice.
    if (this.#explained === `${x} ${y} ${explained}`) return;
    this.#explained = `${x} ${y} ${explained}`;
    const history: PixelHistory = JSON.parse(explained);
    const away =
      history.distance === undefined
        ? ""
        : tell("pixel.away", { distance: history.distance.toFixed(2) });
    const target = targetOnShow(session, draws);
    // A lesson's own target may keep anything in its alpha.
    const bytes = (target && history.events.at(-1)?.after) ?? history.color.slice(0, 3);
    const color: Fact = ["buffer.color", swatch(history.color), bytes.join(", ")];
    const facts: Fact[] = [
      ["pixel.place", `${x}, ${y}`],
      ...(target?.colors.length === 0 ? [] : [color]),
      ["buffer.depth", `${depthText(history.depth)} ${away}`],
      ["buffer.stencil", String(history.stencil)],
      ["buffer.overdraw", String(history.overdraw)],
    ];
    this.#values.replaceChildren(
      ...facts.flatMap(([key, ...value]) => [h("dt", {}, tell(key)), h("dd", {}, ...value)]),
    );

    const firstStencil = history.firstStencilDraw ?? Infinity;
    const hadFocus = this.#history.matches(":focus-within");
    const isElsewhere = (event: PixelEvent) => !event.fragments && event.outcome === "scissor";
    const entries = (elsewhere: boolean) =>
      history.events
        .filter((event) => isElsewhere(event) === elsewhere)
        .map((event) => this.#entry(event, event.draw > firstStencil));
    this.#history.replaceChildren(...entries(false));
    this.#folded.replaceChildren(...entries(true));
    const count = this.#folded.childElementCount;
    this.#fold.hidden = count === 0;
    this.#foldedTitle.textContent = tell("pixel.elsewhere", { count });
    if (hadFocus) this.#history.lastElementChild?.querySelector("button")?.focus();
  }

  #entry(event: PixelEvent, stencilInUse: boolean): HTMLElement {
    const { session } = this.host;
    const inUse = { stencil: stencilInUse, depth: !session.lesson.schema.pixelArt };
    const onclick = () => stopAfter(session, event.draw);
    const name = h(
      "button",
      { type: "button", title: tell("pixel.goTo"), onclick },
      h("b", {}, String(event.draw)),
      ` ${nameOfDraw(session, event.label)}`,
    );
    const verdict = h("span.verdict", {}, tell(`outcome.${event.outcome}`));
    const debug = event.fragments && button(tell("pixel.debug"), () => this.#debug(event));
    debug?.classList.add("debug");
    return h(
      "li",
      { "data-outcome": event.outcome, "data-draw": event.draw },
      swatch(event.after),
      h("header", {}, name, debug, verdict),
      h("p", {}, sentencesFor(event, inUse).join(" ")),
    );
  }
}
