/**
 * The picture on paper. A browser lays the page out anew to print it, and draws no frame between,
 * so the canvas and its labels are replaced by a figure that keeps its shape at any width.
 */

import { lessonModules } from "../course.ts";
import { h } from "../dom/dom.ts";
import { hasFolder, urlOf } from "../downloads/origin.ts";
import type { Session } from "../engine/session.ts";
import { drawFigure } from "../figure/figure.ts";
import { overlayOf } from "../figure/svg.ts";
import { splitLink } from "../links/link.ts";
import { english } from "../words/words.ts";

/** About 230 dots an inch across a page. */
const PRINTED_WIDTH = 1600;

const onPage = new Set<Printout>();
const printing = matchMedia("print");
const setPrinting = (is: boolean) => {
  for (const printout of onPage) printout.setPrinting(is);
};
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
printing.addEventListener("change", () => setPrinting(printing.matches));

export class Printout {
  readonly element = h("figure.printout");
  #isDrawn = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly session: () => Session | undefined,
    private readonly load: () => void,
  ) {}

  setConnected(connected: boolean): void {
    onPage[connected ? "add" : "delete"](this);
  }

  /** Printing cannot wait for a lesson to load, so one that has not has its thumbnail ready. */
  prepare(): void {
    if (this.#isDrawn) return;
    const { lesson } = splitLink(this.host.getAttribute("lesson") ?? "");
    this.element.replaceChildren();
    if (this.session() || !hasFolder || !Object.hasOwn(lessonModules(), lesson)) return;
    const query = this.host.getAttribute("params");
    const link = urlOf(`index.html#${lesson}${query ? `?${query}` : ""}`);
    this.element.replaceChildren(
      h("img", { src: urlOf(`thumbnails/${lesson}.webp`), alt: lesson, loading: "lazy" }),
      h(
        "figcaption",
        {},
        english("print.unloaded"),
        " ",
        h("a", { href: link }, link.slice(0, 160)),
      ),
    );
  }

  setPrinting(is: boolean): void {
    if (is && this.#isDrawn) return;
    const session = this.session();
    this.#isDrawn = false;
    this.prepare();
    if (is && !session) this.load();
    if (!is || !session || session.signal.aborted) return;
    const figure = drawFigure(session, PRINTED_WIDTH);
    const { width, height } = figure.image;
    const canvas = h("canvas", { width, height });
    canvas.getContext("2d")?.putImageData(figure.image, 0, 0);
    this.element.replaceChildren(h("div", {}, canvas, overlayOf(figure)));
    this.#isDrawn = true;
  }
}
