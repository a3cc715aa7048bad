/** Formulas with the current numbers in them, and the list of read-outs. */

import { h, setOwnHtml, setText } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { Scope } from "../figure/scope.ts";
import type { Workspace } from "../work/workspace.ts";
import { loadMathsFontFor } from "./maths-font.ts";
import { scrubber } from "./scrubber.ts";

type Updater = (scope: Scope) => void;

export class Formulas {
  readonly element = h("section.formulas", { role: "group", tabindex: 0 });
  readonly #updaters: Updater[] = [];
  readonly #readouts = h("dl.readouts");
  #only: string[] | undefined;

  constructor({ session, edits }: Pick<Workspace, "session" | "edits">) {
    this.element.ariaLabel = session.say("formulas");
    const { formulas, readouts } = session.lesson.text;
    const caveat = h("p.caveat", { hidden: true }, session.say("formulas.edited"));
    this.element.append(caveat);
    session.on("work", () => {
      caveat.hidden = Object.keys(edits.inUse).length === 0;
    });
    for (const { id, when, caption, mathHtml } of formulas) {
      const math = h("div.math");
      setOwnHtml(math, mathHtml);
      loadMathsFontFor(math);
      const words = h("figcaption");
      const figure = this.element.appendChild(h("figure", {}, caption && words, math));
      const slots = [...math.querySelectorAll<MathMLElement>("[data-slot]")].map((slot) =>
        bind(slot, session),
      );
      const conditions = Object.entries(when);
      this.#updaters.push((scope) => {
        figure.hidden =
          this.#only?.includes(id) === false ||
          conditions.some(
            ([name, allowed]) =>
              !allowed.includes(String(session.params[name] ?? scope.values[name])),
          );
        if (figure.hidden) return;
        setText(words, scope.fill(caption));
        for (const update of slots) update(scope);
      });
    }

    const list = this.element.appendChild(this.#readouts);
    for (const [reference, label] of Object.entries(readouts)) {
      const value = h("dd");
      const row = list.appendChild(h("div", {}, h("dt", {}, label), value));
      this.#updaters.push((scope) => {
        const shown = scope.show(reference);
        row.hidden = shown === undefined;
        setText(value, shown ?? "");
      });
    }
  }

  /** Hides all but the formulas with these ids, from the next update on. */
  showOnly(ids: string[] | undefined): void {
    this.#only = ids;
    this.#readouts.hidden = ids?.includes("readouts") === false;
    this.element.hidden = ids?.length === 0;
  }

  update(scope: Scope): void {
    for (const update of this.#updaters) update(scope);
  }
}

/** The build leaves a slot for each `\val`, `\num` and `\mat` of a formula. */
function bind(slot: MathMLElement, session: Session): Updater {
  const { slot: kind, name: reference = "" } = slot.dataset;
  if (kind === "num") return scrubber(slot, reference, session);
  if (kind === "val") return (scope) => setText(slot, scope.show(reference) ?? "?");

  const [name = "", digits = "2"] = reference.split(":");
  const grid = h("span.matrix");
  // Only inside a line of text is it centred on the axis of the formula.
  slot.append(h("span", {}, grid));
  return (scope) => {
    const value = scope.values[name];
    if (!Array.isArray(value)) return;
    const columns = (Array.isArray(value[0]) ? value : [value]) as number[][];
    const cells = columns.flat();
    if (grid.children.length !== cells.length) {
      grid.replaceChildren(...cells.map(() => h("span")));
      grid.style.gridTemplateRows = `repeat(${cells.length / columns.length}, auto)`;
    }
    [...grid.children].forEach((node, index) => {
      const text = scope.format(cells[index] ?? 0, Number(digits));
      setText(node, text);
      node.className = /^[0.]+$/.test(text) ? "zero" : "";
    });
  };
}
