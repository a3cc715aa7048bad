/** A slide on the screen. It takes the element's own picture, controls and formulas into its layout. */

import { h, setText } from "../dom/dom.ts";
import type { GuideHost } from "../view/guide-host.ts";
import type { Say } from "../words/template.ts";
import { type Extent, Fitting } from "./fitting.ts";
import { Flow, type Pieces } from "./flow.ts";
import { scaleToFill } from "./scaling.ts";

/** What stands beside the picture. */
export type View = "slide" | "text" | "controls" | "picture" | "inspect" | "help";

export interface Content {
  view: View;
  title: string;
  /** Beside the title: the lesson's, or the kind of question. */
  context: string;
  body: HTMLElement;
  extent: Extent;
  /** The controls that must stay, if any may go for want of room. */
  needs: string[] | undefined;
}

export class Slide {
  readonly deck = h("div.deck");
  readonly element: HTMLElement;
  readonly #title = h("h2");
  readonly #context = h("p.context");
  readonly #text = h("div.prose");
  readonly #pageNumber = h("p.page-number");
  readonly #side: HTMLElement;
  readonly #formulas: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #fitting: Fitting;
  readonly #resizes: ResizeObserver;
  #content: Content | undefined;
  #flow: Flow | undefined;
  #pages: Pieces[] = [];
  #page = 0;
  /** The room that the slide was last fitted to. */
  #size = "";
  #owesFormulas = false;
  #watch: number | undefined;

  /** `fitted` hears when what is on the slide may have changed. */
  constructor(
    private readonly host: GuideHost,
    bar: HTMLElement,
    say: Say,
    private readonly fitted: () => void,
  ) {
    const { bench, panels, controls, workspace } = host;
    const { session } = workspace;
    const formulas = panels.querySelector(".formulas") as HTMLElement;
    this.#formulas = formulas;
    this.#stage = bench.querySelector(".stage") as HTMLElement;
    this.#side = h("div.side", {}, this.#text, this.#pageNumber, panels);
    // It comes after the stage, which shows it only while the picture has the keys.
    if ("left" in session.lesson.text.keys)
      bench.append(h("p.playing", {}, say("present.playing")));
    bench.append(...bar.querySelectorAll(".pad"));
    this.element = h(
      "div",
      { id: "slide", role: "group", "aria-roledescription": say("present.slide"), tabindex: -1 },
      h("div.heading", { "aria-live": "polite" }, this.#title, this.#context),
      bench,
      formulas,
      this.#side,
      bar,
    );
    this.deck.append(this.element);
    this.#fitting = new Fitting({ slide: this.element, side: this.#side, controls, formulas });

    // Sizes are changed in the next frame, since an observer must not change what it observes.
    this.#resizes = new ResizeObserver(() => {
      this.#watch ??= requestAnimationFrame(() => this.#refit());
    });
    for (const part of [this.deck, this.#side, this.#text, panels, ...formulas.children])
      this.#resizes.observe(part);
    // A picture in the text has no height until it has loaded.
    this.#text.addEventListener("load", () => this.#fit(), { capture: true });
    // Formulas show and hide with the lesson's frames.
    session.on("frame", () => this.#owesFormulas && this.#fitFormulas());
  }

  get page(): number {
    return this.#page;
  }

  get pageCount(): number {
    return this.#pages.length;
  }

  get cutsText(): boolean {
    return new Set(this.#pages.flat()).size < (this.#flow?.all.length ?? 0);
  }

  get leavesOut(): boolean {
    return this.#fitting.leavesOut;
  }

  show(content: Content): void {
    const { view, title, context, body } = content;
    this.#content = content;
    this.element.dataset.view = view;
    this.element.ariaLabel = title;
    setText(this.#title, title);
    setText(this.#context, context);
    this.#text.replaceChildren(body);
    this.#flow = new Flow(body, this.host.root.lang);
    this.#page = 0;
    this.#owesFormulas = true;
    this.#fit();
    const answer = body.querySelector<HTMLElement>(".answer");
    if (answer) this.turnTo(this.#pages.findIndex((page) => page.includes(answer)));
  }

  turnTo(page: number): void {
    const count = this.#pages.length;
    this.#page = Math.max(0, Math.min(page, count - 1));
    this.#flow?.show(this.#pages[this.#page] ?? []);
    setText(this.#pageNumber, count > 1 ? `${this.#page + 1} / ${count}` : "");
    this.#offerScrolling();
    this.fitted();
  }

  #fit(): void {
    const [content, flow, { element, deck, host }] = [this.#content, this.#flow, this];
    if (!content || !flow || !deck.clientWidth) return;
    const { view } = content;
    const extent = content.extent === "opening" && flow.isBrief ? "whole" : content.extent;
    this.#size = `${deck.clientWidth} ${deck.clientHeight}`;
    element.toggleAttribute("data-upright", deck.clientWidth < Math.min(640, deck.clientHeight));
    scaleToFill(deck, element, this.#stage, host.workspace.session.painter);
    const hasText = ["slide", "text", "help"].includes(view) && flow.all.length > 0;
    this.#text.hidden = !hasText;
    this.#pageNumber.hidden = extent === "opening" || !hasText;
    // It has its height while the pages are measured.
    setText(this.#pageNumber, "");
    if (hasText || view === "slide")
      this.#pages = this.#fitting.text(flow, extent, this.#spareControls());
    else {
      this.#pages = [flow.all];
      this.#fitting.clear();
      element.dataset.side = "wide";
    }
    const isEmpty = !hasText && host.panels.offsetHeight === 0;
    if (view === "picture" || (view === "slide" && isEmpty)) element.dataset.side = "none";
    this.turnTo(this.#page);
  }

  /** The camera and the file go first, then mistakes that the section says nothing of, then the last settings. */
  #spareControls(): HTMLElement[] {
    const needs = this.#content?.needs;
    if (!needs) return [];
    const { controls } = this.host;
    const isNeeded = (part: Element) =>
      [part, ...part.querySelectorAll("[data-param]")].some((it) =>
        needs.includes(it.getAttribute("data-param") ?? ""),
      );
    const order = [".own-file", ".numbers", ".pitfalls", ".field:not(.numbers)", ".row"];
    return order
      .flatMap((kind) => [...controls.querySelectorAll<HTMLElement>(`:scope > ${kind}`)].reverse())
      .filter((part) => part.offsetHeight > 0 || part.matches(".left-out"))
      .sort((a, b) => Number(isNeeded(a)) - Number(isNeeded(b)));
  }

  #fitFormulas(): void {
    this.#owesFormulas = false;
    const isNamed = this.host.workspace.session.section?.formulas !== undefined;
    const which = this.#content?.view === "controls" ? "all" : isNamed ? "named" : "any";
    // On a phone, the text has whatever they leave.
    if (this.#fitting.formulas(which) || this.element.hasAttribute("data-upright")) this.#fit();
    this.#offerScrolling();
    this.fitted();
  }

  /** Only what no longer fits is set anew, so that nothing jumps under a hand that is dragging it. */
  #refit(): void {
    this.#watch = undefined;
    const isResized = this.#size !== `${this.deck.clientWidth} ${this.deck.clientHeight}`;
    const showsText = !this.#text.hidden || this.#content?.view === "slide";
    if (isResized || (showsText && this.#fitting.sideOverflows)) this.#fit();
    if (isResized || this.#fitting.formulasOverflow) this.#fitFormulas();
    this.#offerScrolling();
  }

  /** What is too long even so must scroll, by the keyboard too. */
  #offerScrolling(): void {
    const scrolls = this.#fitting.sideOverflows;
    this.#side.toggleAttribute("data-scrolls", scrolls);
    if (scrolls) this.#side.tabIndex = 0;
    else this.#side.removeAttribute("tabindex");
    this.#formulas.toggleAttribute("data-scrolls", this.#fitting.formulasOverflow);
  }

  close(): void {
    this.#resizes.disconnect();
    if (this.#watch) cancelAnimationFrame(this.#watch);
    this.host.workspace.session.painter.magnification = 1;
  }
}
