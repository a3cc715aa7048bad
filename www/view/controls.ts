/** The panel of controls, made from a lesson's schema. */

import { button, h, setText } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { type Pair, parseQuery } from "../links/link.ts";
import { namesIn } from "../links/params.ts";
import { expected } from "../links/values.ts";
import type { ParamSpec, ParamTexts } from "../types.ts";
import { lookUp } from "../words/template.ts";
import type { Workspace } from "../work/workspace.ts";
import type { Field } from "./field.ts";
import { createField } from "./fields.ts";
import { fileRow } from "./file-row.ts";
import { Pitfalls } from "./pitfalls.ts";

/** Sets a parameter for the reader. Returns what is wrong with the value, in the control's words. */
export function trySetParam(session: Session, spec: ParamSpec, value: string): string | undefined {
  const { say, lesson } = session;
  if (!session.refusal([spec.name, value])) return void session.setParams([[spec.name, value]]);
  const label = lookUp(lesson.text.params, spec.name) ?? spec.name;
  return say("refused.control", { label, expected: expected(say, spec) });
}

interface Row {
  spec: ParamSpec;
  field: Field;
  /** Under the field: why a value was refused, or that a pitfall has taken its place. */
  remark: HTMLElement;
  refusal?: { message: string; standing: string | undefined };
}

export class Controls {
  readonly element: HTMLElement;
  readonly #session: Session;
  #rows: Row[];
  readonly #pitfalls: Pitfalls;
  readonly #presets: HTMLElement;
  readonly #fileRow: HTMLElement | undefined;
  #only: string[] | undefined;
  #shown: ParamTexts | undefined;

  /** `starting` gives the values that a reset goes back to, if not the defaults. */
  constructor(workspace: Workspace, starting: () => ParamTexts | undefined) {
    const { session, notices } = workspace;
    const { say } = session;
    const { schema, text } = session.lesson;
    this.#session = session;
    this.#rows = schema.params.map((spec) => this.#createRow(spec));

    const actions = schema.actions.map((name) =>
      button(text.actions[name] ?? name, () => session.send((player) => player.action(name))),
    );
    const presets = Object.entries(text.presets).map(([label, query]) =>
      button(label, () => session.restoreParams(parseQuery(query).params)),
    );
    const reset = button(say("reset"), () => {
      const before = session.params;
      const start = Object.entries({ ...Object.fromEntries(session.defaults), ...starting() });
      const isHostsOwn = ([name]: Pair) => !starting() && this.#isLeftOut(name);
      session.restoreParams(start.filter((pair) => !isHostsOwn(pair)));
      const undo = button(say("reset.undo"), () => {
        session.restoreParams(Object.entries(before));
        notices.drop("reset");
      });
      if (JSON.stringify(before) !== JSON.stringify(session.params))
        notices.show("reset", say("reset.done"), undo);
    });
    this.#presets = h("div.row", { role: "group", "aria-label": say("presets") }, ...presets);
    this.#pitfalls = new Pitfalls(
      session,
      this.#fields((spec) => spec.pitfall),
    );
    this.#fileRow = fileRow(workspace);
    // The mistakes come before whatever they show or hide, so a box never moves as it is ticked.
    this.element = h(
      "section.controls",
      { role: "group", "aria-label": say("controls") },
      h("div.row.buttons", {}, ...actions),
      this.#presets,
      this.#pitfalls.element,
      ...this.#settings(),
      h("div.row.reset", {}, reset),
      this.#fileRow,
    );
    session.on("change", () => session.params === this.#shown || this.#update());
  }

  #fields(test: (spec: ParamSpec) => boolean): HTMLElement[] {
    return this.#rows.filter(({ spec }) => test(spec)).map(({ field }) => field.element);
  }

  #settings(): HTMLElement[] {
    return [
      ...this.#fields((spec) => !spec.pitfall && spec.kind !== "camera"),
      ...this.#fields((spec) => spec.kind === "camera"),
    ];
  }

  /** An edit may declare other uniforms. */
  #followSchema(): void {
    const { params } = this.#session.lesson.schema;
    if (params[0] === this.#rows[0]?.spec) return;
    for (const field of this.#settings()) field.remove();
    this.#rows = params.map((spec) => this.#createRow(spec));
    this.#pitfalls.element.after(...this.#settings());
  }

  #isLeftOut(name: string): boolean {
    return this.#only?.includes(name.toLowerCase()) === false;
  }

  #createRow(spec: ParamSpec): Row {
    const session = this.#session;
    const { say } = session;
    const { text } = session.lesson;
    const change = (value: string) => {
      const message = trySetParam(session, spec, value);
      row.refusal = message ? { message, standing: session.params[spec.name] } : undefined;
      // An input that was refused goes back to the value that holds.
      this.#update();
      if (message) remark.scrollIntoView({ block: "nearest" });
    };
    const label = lookUp(text.params, spec.name) ?? spec.name;
    const field = createField({ spec, text, say, label, change });
    field.element.dataset.param = spec.name;
    const remark = field.element.appendChild(h("small.remark", { role: "status" }));
    const row: Row = { spec, field, remark };
    return row;
  }

  /** Hides all but the named controls. */
  showOnly(names: string | undefined): void {
    this.#only = names === undefined ? undefined : namesIn(names);
    this.#pitfalls.forgetSettings();
    this.#update();
  }

  #update(): void {
    const { params, standing, lesson, say } = this.#session;
    this.#followSchema();
    this.#shown = params;
    for (const row of this.#rows) {
      const { spec, field, remark } = row;
      const value = params[spec.name] ?? spec.default;
      const isIdle = !spec.pitfall && standing.idle.includes(spec.name);
      field.element.hidden = isIdle || this.#isLeftOut(spec.name);
      field.show(value);
      if (row.refusal?.standing !== value) row.refusal = undefined;
      const pitfall = lesson.text.params[standing.overridden[spec.name] ?? ""];
      field.element.classList.toggle("overridden", Boolean(pitfall));
      setText(
        remark,
        pitfall ? say("pitfall.overrides", { pitfall }) : (row.refusal?.message ?? ""),
      );
    }
    this.#pitfalls.update();
    this.element.classList.toggle(
      "bare",
      this.#rows.every(({ spec }) => this.#isLeftOut(spec.name)),
    );
    this.#presets.hidden = this.#isLeftOut("presets");
    if (this.#fileRow) this.#fileRow.hidden = this.#isLeftOut("file");
  }
}
