/** Puts the picture beside the text or above it, and the controls where they can be reached. */

import type { GuideHost } from "../view/guide-host.ts";

const WIDE = 860;
/** Above an exercise that is alone in a frame, the picture would leave no room for the editor. */
const WIDE_IF_ALONE = 700;
/** A phone on its side has no room for the picture above the text. */
const LOW = { width: 560, height: 520 };
/** A lesson that begins further down than this is being scrolled to, and need not fit yet. */
const TALLEST_HEADING = 170;

export class Layout {
  #slot: HTMLElement | undefined;
  #wasInspecting = false;
  readonly #resizes = new ResizeObserver(() => this.arrange());

  /** `inspected` hears when the inspector takes the page's width, and when it gives it back. */
  constructor(
    private readonly host: GuideHost,
    inspected: (isGuided: boolean) => void,
    signal: AbortSignal,
  ) {
    const { session } = host.workspace;
    this.#resizes.observe(host.root);
    host.root.addEventListener("fullscreenchange", () => this.arrange(), { signal });
    document.addEventListener("scroll", () => this.#fitWindow(), { capture: true, signal });
    session.on("change", () => {
      if (session.inspecting === this.#wasInspecting) return;
      this.#wasInspecting = session.inspecting;
      this.arrange();
      if (host.root.dataset.ui === "full") inspected(!session.inspecting);
    });
    this.arrange();
  }

  /** `slot` is that of the section being read. */
  arrange(slot = this.#slot): void {
    const { root, bench, panels, workspace } = this.host;
    this.#slot = slot;
    const width = root.offsetWidth;
    const wide = root.hasAttribute("data-alone") ? WIDE_IF_ALONE : WIDE;
    const isBeside = width >= wide || (width >= LOW.width && innerHeight <= LOW.height);
    const isGuided =
      root.dataset.ui === "full" && !workspace.session.inspecting && !root.matches(":fullscreen");
    if (isGuided) root.dataset.guided = isBeside ? "beside" : "above";
    else delete root.dataset.guided;
    const home = (isGuided && !isBeside && slot) || bench;
    if (panels.parentNode !== home) home.append(panels);
    // A heading that is scrolled to, or takes the focus, must not end up under the picture.
    const cover = isGuided && (isBeside ? root.querySelector<HTMLElement>(".steps") : bench);
    root.style.setProperty("--covered", `${cover ? cover.offsetHeight : 0}px`);
    this.#fitWindow();
  }

  /**
   * Under a page's heading, the controls would reach below the window. Scrolling to one of them
   * could then lead on to the next section, which would take it away.
   */
  #fitWindow(): void {
    const { root, bench } = this.host;
    const above = Math.min(Math.max(0, root.getBoundingClientRect().top), TALLEST_HEADING);
    bench.style.setProperty("--above", `${Math.ceil(above)}px`);
  }

  close(): void {
    this.#resizes.disconnect();
    this.host.panels.remove();
    delete this.host.root.dataset.guided;
  }
}
