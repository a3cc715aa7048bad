/** The room that the slides take: the element's own, the window or the full screen. And the way out. */

import { askForFullScreen, elementOf, switchLayout } from "../guide/present-button.ts";
import type { GuideHost } from "../view/guide-host.ts";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const ADDRESS_DELAY_MS = 400;

export class Screen {
  readonly #root: HTMLElement;
  readonly #element: Element;
  #addressTimer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(
    private readonly host: GuideHost,
    signal: AbortSignal,
  ) {
    this.#root = host.root;
    this.#element = elementOf(host.root);
    const settle = () => {
      // Slides that began as a page's own go back into its layout. The others have no place there.
      if (!this.isFull && !this.#cameFromText) this.#root.removeAttribute("data-enlarged");
      this.#cover();
    };
    this.#root.addEventListener("fullscreenchange", settle, { signal });
    if (this.#element.hasAttribute("owns-address")) this.#followInAddress(signal);
    this.#cover();
  }

  get isFull(): boolean {
    return this.#root.matches(":fullscreen");
  }

  get isEnlarged(): boolean {
    return this.#root.hasAttribute("data-enlarged");
  }

  get #cameFromText(): boolean {
    return this.#root.hasAttribute("data-from-text");
  }

  /** The page is ours, and shows nothing else. */
  get #isWholePage(): boolean {
    return this.#element.matches("[follows-reader], [owns-address]");
  }

  /** Nothing else on the page can be meant by a key. */
  get fillsWindow(): boolean {
    const { top, left, right, bottom } = this.#root.getBoundingClientRect();
    const margin = Math.max(top, left, innerWidth - right, innerHeight - bottom);
    // A host's own deck fades out the slides that are not on show.
    const isSeen = this.#root.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return isSeen && margin < 0.05 * innerHeight;
  }

  /** Slides that a course page embeds have no text to go back to. */
  get canLeave(): boolean {
    return this.#cameFromText || this.#isWholePage;
  }

  /** In a frame, Escape may well be meant for the deck around it. */
  get leavesOnEscape(): boolean {
    return this.#cameFromText || (this.#isWholePage && parent === window);
  }

  /** The top layer is above all of a host's page, whatever that clips or transforms. */
  #cover(): void {
    const root = this.#root;
    const covers = this.isEnlarged && !this.isFull && !this.#isWholePage && !this.#isClosed;
    root.popover = covers ? "manual" : null;
    if (covers && root.isConnected) root.togglePopover(true);
  }

  async enlarge(): Promise<void> {
    if (this.isFull) return;
    // An open popover cannot go full screen.
    this.#root.popover = null;
    await askForFullScreen(this.#root);
    this.#cover();
    if (!this.isFull && this.#isWholePage) {
      const { session } = this.host.workspace;
      session.notify(session.say("fullScreen.denied"), "fullScreen");
    }
  }

  async shrink(): Promise<void> {
    if (this.isFull) return document.exitFullscreen();
    this.#root.removeAttribute("data-enlarged");
    this.#cover();
  }

  toggle(): Promise<void> {
    const isAtLargest = this.isFull || (this.isEnlarged && !this.canLeave);
    return isAtLargest ? this.shrink() : this.enlarge();
  }

  leave(): void {
    const hasTextAnyway = this.#element.getAttribute("default-ui") === "full";
    this.#writeAddress(switchLayout(this.host, hasTextAnyway ? undefined : "full"));
  }

  /** `embed.html` otherwise leaves its address alone. Another slide is written at once. */
  #followInAddress(signal: AbortSignal): void {
    let written: unknown;
    const follow = (event: Event) => {
      const { link } = (event as CustomEvent).detail;
      const { section } = this.host.workspace.session;
      clearTimeout(this.#addressTimer);
      if (section !== written) this.#writeAddress(link);
      else this.#addressTimer = setTimeout(() => this.#writeAddress(link), ADDRESS_DELAY_MS);
      written = section;
    };
    this.#element.addEventListener("framelab-change", follow, { signal });
    addEventListener("hashchange", () => clearTimeout(this.#addressTimer), { signal });
  }

  #writeAddress(link: string): void {
    clearTimeout(this.#addressTimer);
    if (!this.#element.hasAttribute("owns-address")) return;
    try {
      history.replaceState(null, "", location.href.split("#")[0] + link);
    } catch {
      // A sandbox refuses the history, and the slides do not depend on it.
    }
  }

  /** Slides in another language, or of another lesson, keep the screen. */
  close(): void {
    const root = this.#root;
    clearTimeout(this.#addressTimer);
    this.#isClosed = true;
    this.#cover();
    if (root.dataset.ui === "present") return;
    const wasInUse = this.isEnlarged || this.#isWholePage;
    root.removeAttribute("data-enlarged");
    root.removeAttribute("data-from-text");
    if (wasInUse) this.#returnToText().catch((error) => this.host.workspace.session.report(error));
  }

  /** The page had no text while the slides showed, so it has lost its place. */
  async #returnToText(): Promise<void> {
    const root = this.#root;
    const opened = new Promise((resolve) =>
      this.#element.addEventListener("framelab-change", resolve, { once: true }),
    );
    if (this.isFull) await document.exitFullscreen();
    await opened;
    const isSameLesson = !this.host.workspace.session.signal.aborted;
    if (!isSameLesson || root.dataset.ui !== "full") return;
    // The text is laid out for the window in the frame after that has its size back.
    await new Promise(requestAnimationFrame);
    const place =
      root.querySelector(".linked") ??
      root.querySelector("[data-section] + [data-section].current");
    (place ?? root).scrollIntoView({ block: place ? "start" : "nearest", behavior: "instant" });
    root.querySelector<HTMLElement>(".present")?.focus({ preventScroll: true });
  }
}
