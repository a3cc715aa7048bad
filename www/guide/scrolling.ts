/** Which section the reader has scrolled to. */

import type { GuideHost } from "../view/guide-host.ts";

/** Sections that are only scrolled past never touch the picture. */
const SETTLE_MS = 120;
/** How far down the room for text a section must have come to be the one being read. */
const READING_LINE = 0.35;
/** On a slow device, a smooth scroll can halt on the way for longer than it takes to settle. */
const LONGEST_GLIDE_MS = 5000;

const anchorOf = (section: HTMLElement) => ({
  section,
  top: section.getBoundingClientRect().top,
  scrollY,
});

export class Scrolling {
  /** The section under the reading line. One that was pressed holds until this changes. */
  #reached = 0;
  #isJumping = false;
  /** Where a jump is going, unless the reader has taken over. */
  #goal: { section: HTMLElement; until: number } | undefined;
  /** Where a link has opened, and where that was in the window, until the reader moves on. */
  #anchor: ReturnType<typeof anchorOf> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: GuideHost,
    private readonly sections: HTMLElement[],
    private readonly reach: (index: number) => void,
    signal: AbortSignal,
  ) {
    // Captured, since it may be a box of the host's page that scrolls, and that does not bubble.
    const heard = ({ target }: Event) => {
      if (!(target as Node).contains(this.#element)) return;
      // Only the window's scrolling can be made up for.
      if (target !== document) this.#anchor = undefined;
      this.#wait();
    };
    document.addEventListener("scroll", heard, { capture: true, passive: true, signal });
    const takeOver = () => {
      [this.#goal, this.#anchor, this.#isJumping] = [undefined, undefined, false];
    };
    for (const type of ["wheel", "touchmove", "keydown"])
      document.addEventListener(type, takeOver, { capture: true, passive: true, signal });
    // The browser may scroll to a control that takes the focus. The control must then stay.
    for (const part of [host.bench, host.panels])
      part.addEventListener("focusin", () => this.excuse(), { signal });
    const resizes = new ResizeObserver(() => this.#followAnchor());
    if (!CSS.supports("overflow-anchor", "auto"))
      for (const box of [host.root, document.body]) resizes.observe(box);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      resizes.disconnect();
    });
  }

  get #element(): Element {
    return (this.host.root.getRootNode() as ShadowRoot).host;
  }

  /** The scrolling that is about to happen, or has not yet settled, is not to change the section. */
  excuse(): void {
    this.#isJumping = true;
    this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), SETTLE_MS);
  }

  #settle(): void {
    const { root, bench } = this.host;
    const wasJumping = this.#isJumping;
    this.#isJumping = false;
    if (!root.dataset.guided || !root.offsetWidth) return;
    const top = root.dataset.guided === "above" ? bench.offsetHeight : 0;
    const line = top + READING_LINE * (innerHeight - top);
    const passed = this.sections.findLastIndex((it) => it.getBoundingClientRect().top <= line);
    const index = Math.max(0, passed);
    const goal = this.#goal;
    if (goal && goal.section !== this.sections[index] && performance.now() < goal.until) return;
    this.#goal = undefined;
    if (index === this.#reached) return;
    this.#reached = index;
    if (!wasJumping) this.reach(index);
  }

  /** Scrolls to a section. The ones on the way are not reached. */
  jumpTo(section: HTMLElement, manner: ScrollBehavior): void {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const { top, bottom } = this.host.root.getBoundingClientRect();
    // A lesson that opens far down a course page must not pull the page to itself.
    if (bottom < 0 || top > innerHeight) return;
    const glides = manner === "smooth" && !isStill;
    this.#goal = glides ? { section, until: performance.now() + LONGEST_GLIDE_MS } : undefined;
    section.scrollIntoView({ behavior: glides ? "smooth" : "instant" });
    if (!glides) this.#keepPictureInView();
    this.#anchor = glides ? undefined : anchorOf(section);
    this.excuse();
  }

  /** The maths font comes late and moves the text. WebKit alone does not scroll to make up for it. */
  #followAnchor(): void {
    const anchor = this.#anchor;
    if (anchor?.scrollY !== scrollY || !this.host.root.dataset.guided) return;
    const drift = anchor.section.getBoundingClientRect().top - anchor.top;
    if (Math.abs(drift) < 1) return;
    scrollBy({ top: drift, behavior: "instant" });
    this.#anchor = anchorOf(anchor.section);
    this.excuse();
  }

  /** The last exercise may be so near the end of the text that the picture has begun to leave. */
  #keepPictureInView(): void {
    const { root, bench } = this.host;
    if (bench.getBoundingClientRect().top < -1 && root.getBoundingClientRect().bottom < innerHeight)
      root.scrollIntoView({ block: "end", behavior: "instant" });
  }

  /** Makes a change above a section without moving that section on the screen. */
  holdStill(section: HTMLElement, change: () => void): void {
    this.#anchor = undefined;
    const before = section.getBoundingClientRect().top;
    change();
    const moved = section.getBoundingClientRect().top - before;
    if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
  }
}
