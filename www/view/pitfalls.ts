/** The switches for the classic mistakes, and what each is doing to the picture and the controls. */

import { button, h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { Pair } from "../links/link.ts";
import type { ParamSpec, ParamTexts } from "../types.ts";

export class Pitfalls {
  readonly element: HTMLElement;
  /** Under all the switches, so that none of them moves. */
  readonly #symptoms = h("div.symptoms", { role: "status" });
  /** The settings that pitfalls have changed: as the reader had them, and as they were set. */
  #mine: ParamTexts = {};
  #staged: ParamTexts = {};
  #shown = "";

  constructor(
    private readonly session: Session,
    private readonly switches: HTMLElement[],
  ) {
    const legend = h("legend", {}, session.say("pitfalls"));
    this.element = h("fieldset.pitfalls", {}, legend, ...switches, this.#symptoms);
    session.on("staged", (before) => {
      for (const [name, value] of Object.entries(before)) {
        this.#mine[name] ??= value;
        this.#staged[name] = session.params[name] ?? "";
      }
      this.update();
    });
  }

  forgetSettings(): void {
    [this.#mine, this.#staged] = [{}, {}];
  }

  get #on(): ParamSpec[] {
    const { lesson, params } = this.session;
    return lesson.schema.params.filter(({ name, pitfall }) => pitfall && params[name] === "1");
  }

  update(): void {
    const { params, standing, say } = this.session;
    this.element.hidden = this.switches.every((element) => element.hidden);
    for (const [name, value] of Object.entries(this.#mine))
      if (params[name] === value) delete this.#mine[name];
    const changed = Object.keys(this.#mine);
    // To write the same again would take the focus from a button here.
    const state = this.#on.map(({ name }) => [name, standing.idle.includes(name)]);
    const signature = JSON.stringify([state, changed.map((name) => this.#staged[name])]);
    if (signature === this.#shown) return;
    this.#shown = signature;

    const settings = this.#describe(changed.map((name) => [name, this.#staged[name] ?? ""]));
    const back = button(say("reset.undo"), () => this.#goBack());
    this.#symptoms.replaceChildren(
      ...this.#on.map((spec) => this.#symptom(spec)),
      ...(settings ? [h("p.symptom", {}, say("pitfall.staged", { settings }), back)] : []),
    );
  }

  #symptom({ name, when }: ParamSpec): HTMLElement {
    const { session } = this;
    const { text } = session.lesson;
    if (!session.standing.idle.includes(name)) return h("p.symptom", {}, text.pitfalls[name]);
    const lacked = Object.entries(when).filter(
      ([name, allowed]) => !allowed.includes(session.params[name] ?? ""),
    );
    const settings = this.#describe(lacked.map(([name, [first = ""]]) => [name, first]));
    const show = button(session.say("pitfall.show"), () => {
      for (const value of ["0", "1"]) session.setParams([[name, value]]);
    });
    const pitfall = text.params[name];
    return h("p.symptom", {}, session.say("pitfall.idle", { pitfall, settings }), show);
  }

  #goBack(): void {
    const names = Object.keys(this.#mine);
    const movers = this.#on.filter((spec) =>
      names.some((name) => name in spec.when || name in spec.stagedWith),
    );
    this.session.setParams([
      ...movers.map(({ name }): Pair => [name, "0"]),
      ...Object.entries(this.#mine),
    ]);
  }

  /** Settings in the words of their controls. */
  #describe(pairs: Pair[]): string {
    const { lesson, say } = this.session;
    const words = pairs.map(([name, value]) => {
      const isSwitch = lesson.schema.params.some(
        (spec) => spec.name === name && spec.kind === "bool",
      );
      const shown = isSwitch ? say(`switch.${value}`) : lesson.text.choices[name]?.[value];
      const label = lesson.text.params[name];
      return say("setting", {
        label,
        value: shown ?? value.replaceAll(",", ", ").replaceAll("-", "−"),
      });
    });
    return words.join(say("semicolon"));
  }
}
