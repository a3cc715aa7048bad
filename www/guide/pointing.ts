/** A coloured term lights up its part of the picture while it is hovered, focused or tapped. */

import type { GuideHost } from "../view/guide-host.ts";

const COLORS = ["coral", "amber", "lime", "teal", "blue", "violet"];
const TERMS = `[data-parts], math :is(${COLORS.map((color) => `.${color}`).join()})`;
/** The picture does not flash at every term that the pointer crosses. */
const HOVER_MS = 90;

const termAt = (target: EventTarget | null) =>
  (target instanceof Element && target.closest<HTMLElement>(TERMS)) || undefined;

export class Pointing {
  #hovered: HTMLElement | undefined;
  #held: HTMLElement | undefined;
  #lit: HTMLElement | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: GuideHost,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => host.root.addEventListener(type, listener, { signal });
    const hover = (term: HTMLElement | undefined) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#point(term, this.#held), HOVER_MS);
    };
    on(
      "pointerover",
      ({ pointerType, target }) => pointerType === "mouse" && hover(termAt(target)),
    );
    on("pointerleave", () => hover(undefined));
    on("click", ({ target }) => this.#point(this.#hovered, termAt(target)));
    on("focusin", ({ target }) => this.#point(this.#hovered, termAt(target)));
    on("focusout", () => this.#point(this.#hovered, undefined));
    on("pointerdown", ({ target }) => termAt(target) || this.clear());
    on("keydown", ({ key }) => key === "Escape" && this.clear());
    host.workspace.session.on("frame", () => this.#dimLabels());
    signal.addEventListener("abort", () => this.clear());
  }

  /** Gives a section's terms to the keyboard. In its formulas, the first of each colour will do. */
  offer(section: HTMLElement, colors: string[]): void {
    const firsts = colors.map((color) => section.querySelector<HTMLElement>(`math .${color}`));
    for (const term of [...section.querySelectorAll<HTMLElement>("[data-parts]"), ...firsts])
      term?.setAttribute("tabindex", "0");
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#point(undefined, undefined);
  }

  #point(hovered: HTMLElement | undefined, held: HTMLElement | undefined): void {
    [this.#hovered, this.#held] = [hovered, held];
    const term = hovered ?? held;
    if (term === this.#lit) return;
    this.#lit?.classList.remove("lit");
    term?.classList.add("lit");
    this.#lit = term;
    const parts = term?.dataset.parts ?? COLORS.find((color) => term?.classList.contains(color));
    const { session } = this.host.workspace;
    if (!session.signal.aborted) session.send((player) => player.light_up(parts ?? ""));
  }

  /** Unless the colour of a formula's term is nowhere in this picture. */
  #dimLabels(): void {
    const { bench } = this.host;
    const dims = this.#lit && (this.#lit.dataset.parts ?? bench.querySelector("[data-lit]"));
    bench.classList.toggle("pointing", Boolean(dims));
  }
}
