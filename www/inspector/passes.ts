/** A frame's passes: its runs of draws into one target. */

import { h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { DrawEntry, TargetEntry } from "../types.ts";
import type { Part } from "./part.ts";
import { nameOfDraw, tell } from "./words.ts";

export interface Pass {
  first: number;
  last: number;
  target?: TargetEntry;
}

export function stopAfter(session: Session, draw: number | undefined): void {
  if (draw !== undefined) session.setPlaying(false);
  session.view({ draw });
}

export function passesOf(draws: DrawEntry[]): Pass[] {
  const passes: Pass[] = [];
  for (const [index, { target }] of draws.entries()) {
    const pass = passes.at(-1);
    if (pass && JSON.stringify(pass.target) === JSON.stringify(target)) pass.last = index;
    else passes.push({ first: index, last: index, target });
  }
  return passes;
}

/** The target that is on show, unless that is the picture. */
export function targetOnShow(session: Session, draws: DrawEntry[]): TargetEntry | undefined {
  return draws[session.options.draw ?? -1]?.target;
}

export function nameOfTarget(session: Session, target: TargetEntry | undefined): string {
  if (!target) return tell("state.picture");
  const { label, face, size } = target;
  const name = nameOfDraw(session, label);
  const whole = face === undefined ? name : tell("pass.face", { name, face: tell(`face.${face}`) });
  return `${whole}, ${size.join(" × ")}`;
}

/** Stops the frame at the end of a pass. A frame that has only one has no such choice. */
export class PassChoice implements Part {
  readonly #select = h("select");
  readonly element = h("label.pass", { hidden: true }, tell("pass"), this.#select);
  #passes: Pass[] = [];

  constructor(readonly session: Session) {
    const select = this.#select;
    select.addEventListener("change", () => {
      const isLast = select.selectedIndex === this.#passes.length - 1;
      stopAfter(session, isLast ? undefined : this.#passes[select.selectedIndex]?.last);
    });
  }

  refresh(draws: DrawEntry[]): void {
    const { session } = this;
    const passes = passesOf(draws);
    const option = ({ target }: Pass, index: number) =>
      h("option", {}, `${index + 1}. ${nameOfTarget(session, target)}`);
    // New options would close the list while the reader is choosing from it.
    if (JSON.stringify(passes) !== JSON.stringify(this.#passes))
      this.#select.replaceChildren(...passes.map(option));
    this.#passes = passes;
    this.element.hidden = passes.length < 2;
    const { draw = Infinity } = session.options;
    const current = passes.findLastIndex(({ first }) => first <= draw);
    if (this.#select.selectedIndex !== current) this.#select.selectedIndex = current;
  }
}
