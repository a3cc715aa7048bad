/** Finds the largest type at which a slide's parts fit, and what must wait for a key if none will do. */

import type { Flow, Pieces } from "./flow.ts";

/** In pixels before the slide is magnified, largest first. */
const TEXT_SIZES = [22, 20, 18, 17, 16];
const LONG_TEXT_SIZE = 17;
const OPENING_SIZES = [20, 18, LONG_TEXT_SIZE];
const LEAST_SIZE = 14;
const FORMULA_SIZES = { large: [22, 20, 18], modest: [18, 17, 16], small: [15, LEAST_SIZE] };
/** Shares of the height. Only formulas that were asked for take the most. */
const FORMULA_ROOM = { usual: 0.28, modest: 0.33, most: 0.45 };
/** Shares of the column that controls may keep from a text which needs it all. */
const CONTROLS_ROOM = { usual: 0.5, least: 0.25 };
/** An opening of this height, which is five lines, needs no further paragraph. */
const ENOUGH_TEXT = 5 * 1.35 * LONG_TEXT_SIZE;
const CODE = { leastSize: 13, share: 0.8, letterWidth: 0.61, margins: 40 };

export interface Parts {
  slide: HTMLElement;
  /** The column of text and controls. */
  side: HTMLElement;
  controls: HTMLElement;
  formulas: HTMLElement;
}

/**
 * `opening`: all of the text if that fits, and else how it begins. `whole`: all of it, in pages if
 * need be. `alone`: the same, and the controls give way to it.
 */
export type Extent = "opening" | "whole" | "alone";

const overflows = (box: HTMLElement) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function leaveOut(parts: HTMLElement[], until: () => boolean): void {
  for (const part of parts) if (!until()) part.classList.add("left-out");
}

function bringBack(box: HTMLElement): void {
  for (const part of box.querySelectorAll(".left-out")) part.classList.remove("left-out");
  box.classList.remove("left-out");
}

export class Fitting {
  constructor(private readonly parts: Parts) {}

  get sideOverflows(): boolean {
    return overflows(this.parts.side);
  }

  get formulasOverflow(): boolean {
    return overflows(this.parts.formulas);
  }

  /** Something is not on the slide for want of room. */
  get leavesOut(): boolean {
    return this.parts.slide.querySelector(".left-out") !== null;
  }

  /** For a view with no text. */
  clear(): void {
    bringBack(this.parts.side);
  }

  /** Returns the pages. `spare` has the controls that can be done without, the least needed first. */
  text(flow: Flow, extent: Extent, spare: HTMLElement[]): Pieces[] {
    const { slide, side, controls } = this.parts;
    const fits = () => !overflows(side);
    const fitsWhole = (width: string, sizes = TEXT_SIZES) => {
      slide.dataset.side = width;
      return sizes.some((size) => setSize(flow, size) && fits());
    };
    const makeRoom = (share: number) => {
      setSize(flow, LONG_TEXT_SIZE);
      const most = Math.max(
        share * side.clientHeight,
        side.clientHeight - flow.element.offsetHeight - 24,
      );
      leaveOut(spare, () => controls.offsetHeight <= most);
    };
    bringBack(side);
    flow.show(flow.all);
    slide.dataset.side = "narrow";
    makeRoom(CONTROLS_ROOM.usual);
    const hasCode = flow.element.querySelector("pre") !== null;
    if (!hasCode && fitsWhole("narrow")) return [flow.all];
    if (extent !== "opening") {
      // A large picture is worth more than controls that nobody asked for.
      makeRoom(CONTROLS_ROOM.least);
      if (!hasCode && fitsWhole("narrow")) return [flow.all];
      if (fitsWhole("wide")) return [flow.all];
      if (extent === "alone")
        leaveOut(
          [controls],
          () => controls.offsetHeight <= CONTROLS_ROOM.least * side.clientHeight,
        );
      return fitsWhole("wide", TEXT_SIZES.slice(-2)) ? [flow.all] : flow.pages(fits);
    }
    slide.dataset.side = "narrow";
    setSize(flow, LONG_TEXT_SIZE);
    const isEnough = () => flow.element.offsetHeight >= ENOUGH_TEXT;
    const opening = flow.opening(fits, isEnough);
    flow.show(opening);
    fitsWhole("narrow", OPENING_SIZES);
    return [opening];
  }

  /**
   * Of those that a section names, or of any, the last wait if they do not fit. `all` scroll instead.
   * Says whether they have taken room from the text, or given it back.
   */
  formulas(which: "named" | "any" | "all"): boolean {
    const { slide, side, formulas, controls } = this.parts;
    const wasAcross = slide.hasAttribute("data-across");
    const fitsIn = (share: number) =>
      !overflows(formulas) && formulas.offsetHeight <= share * slide.offsetHeight;
    const fitAt = (sizes: number[], share: number, isAcross = false) => {
      slide.toggleAttribute("data-across", isAcross);
      return sizes.some((size) => {
        formulas.style.setProperty("--size", `${size}px`);
        return fitsIn(share);
      });
    };
    const leavesText = () => side.clientHeight - controls.offsetHeight >= ENOUGH_TEXT;
    const { usual, modest, most } = FORMULA_ROOM;
    const { large, modest: middling, small } = FORMULA_SIZES;
    bringBack(formulas);
    const fits =
      fitAt(large, usual) ||
      fitAt(middling, modest) ||
      (which === "named" && fitAt(middling, modest, true) && leavesText()) ||
      (which !== "any" && fitAt([...middling, ...small], most));
    if (!fits) {
      const room = which === "any" ? modest : most;
      fitAt(which === "any" ? middling : small, room);
      const shown = formulas.querySelectorAll<HTMLElement>(
        ":scope > :is(figure, dl):not([hidden])",
      );
      const isLow = () =>
        formulas.scrollHeight <= Math.min(formulas.clientHeight + 1, room * slide.offsetHeight);
      if (which !== "all") leaveOut([...shown].slice(1).reverse(), isLow);
      const isTooWide = formulas.scrollWidth > formulas.clientWidth + 1;
      if (isTooWide) fitAt([...middling, ...small], most, true);
    }
    return wasAcross !== slide.hasAttribute("data-across");
  }
}

/** A formula or a table cannot wrap, and code should not, so what is too wide is set smaller than its text. */
function setSize({ element }: Flow, size: number): true {
  element.style.fontSize = `${size}px`;
  for (const part of element.querySelectorAll<HTMLElement>(".math, table")) {
    const widest = () =>
      Math.max(part.scrollWidth, ...[...part.children].map((piece) => piece.scrollWidth));
    for (let own = part.matches(".math") ? size + 2 : size; own >= LEAST_SIZE; own--) {
      part.style.fontSize = `${own}px`;
      if (widest() <= element.clientWidth) break;
    }
  }
  for (const code of element.querySelectorAll("pre")) {
    const rows = [...code.querySelectorAll("code > *")].map(({ textContent }) => textContent ?? "");
    const lines = rows.length > 0 ? rows : (code.textContent ?? "").split("\n");
    const letters = Math.max(...lines.map((line) => line.length));
    const unwrapped = (element.clientWidth - CODE.margins) / (CODE.letterWidth * letters);
    code.style.fontSize = `${Math.max(CODE.leastSize, Math.min(unwrapped, CODE.share * size))}px`;
  }
  return true;
}
