/** The panel of controls, made from a lesson's schema. */

import { type Pair, parseQuery } from "../element/link.ts";
import { namesIn } from "../element/params.ts";
import type { Session } from "../element/session.ts";
import type { ParamSpec, ParamTexts } from "../element/types.ts";
import { holds } from "../element/values.ts";
import { button, h } from "./dom.ts";
import { createField, type Field } from "./fields.ts";

/** Sets parameters for the reader. A refusal becomes a notice, and the inputs go back. */
export function trySetParams(session: Session, pairs: Pair[]): void {
  try {
    session.setParams(pairs);
  } catch (error) {
    session.report(error);
  }
}

export class Controls {
  readonly element: HTMLElement;
  readonly #rows: { spec: ParamSpec; field: Field; symptom: HTMLElement | undefined }[];
  readonly #pitfalls: HTMLElement;
  readonly #presets: HTMLElement;
  #only: string[] | undefined;
  #shown: ParamTexts | undefined;

  constructor(
    readonly session: Session,
    readonly fileRow: HTMLElement | undefined,
  ) {
    const {
      say,
      lesson: { schema, text },
    } = session;
    this.#rows = schema.params.map((spec) => {
      const field = createField({
        spec,
        text,
        say,
        label: text.params[spec.name] ?? spec.name,
        change: (value) => trySetParams(session, [[spec.name, value]]),
      });
      field.element.dataset.param = spec.name;
      const symptom = spec.pitfall
        ? field.element.appendChild(h("p.symptom", {}, text.pitfalls[spec.name]))
        : undefined;
      return { spec, field, symptom };
    });
    const fields = (test: (spec: ParamSpec) => boolean) =>
      this.#rows.filter(({ spec }) => test(spec)).map(({ field }) => field.element);

    const actions = schema.actions.map((name) =>
      button(text.actions[name] ?? name, () => session.send((player) => player.action(name))),
    );
    const presets = Object.entries(text.presets).map(([label, query]) =>
      button(label, () => trySetParams(session, parseQuery(query).params)),
    );
    this.#presets = h("div.row", { role: "group", "aria-label": say("presets") }, ...presets);
    this.#pitfalls = h(
      "fieldset.pitfalls",
      {},
      h("legend", {}, say("pitfalls")),
      ...fields((spec) => spec.pitfall),
    );
    this.element = h(
      "section.controls",
      { role: "group", "aria-label": say("controls") },
      h("div.row", {}, ...actions),
      this.#presets,
      ...fields((spec) => !spec.pitfall && spec.kind !== "camera"),
      ...fields((spec) => spec.kind === "camera"),
      fileRow,
      this.#pitfalls,
    );
    session.on("change", () => session.params === this.#shown || this.#update());
    // An input that was refused goes back to the value that holds.
    session.on("notice", () => this.#update());
  }

  /** Hides all but the named controls. */
  showOnly(names: string | undefined): void {
    this.#only = names === undefined ? undefined : namesIn(names);
    this.#update();
  }

  #update(): void {
    const { params, file } = this.session;
    const settings = { ...params, file: file ? 1 : 0 };
    this.#shown = params;
    for (const { spec, field, symptom } of this.#rows) {
      const value = params[spec.name] ?? spec.default;
      const matters = spec.pitfall || holds(spec.when, settings);
      field.element.hidden = !matters || this.#only?.includes(spec.name) === false;
      field.show(value);
      if (symptom) symptom.hidden = value !== "1";
    }
    this.#pitfalls.hidden = this.#rows.every(
      ({ spec, field }) => !spec.pitfall || field.element.hidden,
    );
    this.#presets.hidden = this.#only?.includes("presets") === false;
    if (this.fileRow) this.fileRow.hidden = this.#only?.includes("file") === false;
  }
}
