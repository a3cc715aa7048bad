/** `set`: a goal to reach with the lesson's own controls. */

import { button, h } from "../dom/dom.ts";
import type { Setting, Verdict } from "../exercises/types.ts";
import { Card } from "./card.ts";
import { tell } from "./words.ts";

export class SetCard extends Card<Setting> {
  readonly #yours = button(tell("set.yours"), () => {
    const given = new URLSearchParams(String(this.attempt.answer));
    this.#apply({ ...this.#defaults, ...Object.fromEntries(given) });
    this.focus();
  });
  #judged: unknown;

  protected build(): void {
    // On a phone the controls come here.
    const slot = h(
      "div.slot",
      {},
      button(tell("set.toControls"), () => this.#toControls()),
    );
    this.actions.before(h("p.how", {}, tell("set.how")), slot);
    this.actions.append(this.#yours);
    const { session } = this.grader.host.workspace;
    session.on("change", () => {
      // A verdict is about the settings that were checked.
      const isCurrent = session.section?.exercise === this.exercise.id;
      if (isCurrent && this.#judged !== this.answer()) this.result.replaceChildren();
      this.#offerYours();
    });
  }

  override showVerdict(verdict: Verdict, answer: unknown): void {
    super.showVerdict(verdict, answer);
    this.#judged = answer;
  }

  #offerYours(): void {
    const { answer } = this.attempt;
    this.#yours.hidden = answer === undefined || answer === this.answer();
  }

  get #defaults() {
    return Object.fromEntries(this.grader.host.workspace.session.defaults);
  }

  #toControls(): void {
    this.grader.host.root.querySelector<HTMLElement>(".controls")?.focus();
  }

  #apply(params: Record<string, string>): void {
    const { session } = this.grader.host.workspace;
    for (const { message } of session.acceptLink(Object.entries(params))) session.notify(message);
  }

  protected answer(): string {
    return this.grader.setting;
  }

  protected focus(): void {
    // On a phone the controls come first, and Check may be a long way below.
    const first = this.element.querySelector<HTMLElement>(".controls, .actions button");
    first?.focus({ preventScroll: true });
  }

  override refresh(): void {
    super.refresh();
    this.#offerYours();
  }

  protected override solution(): Node[] {
    const { state, solution } = this.exercise;
    const { text, schema } = this.grader.host.workspace.session.lesson;
    const items = Object.entries(solution).map(([name, value]) => {
      const isSwitch = schema.params.find((spec) => spec.name === name)?.kind === "bool";
      const position = isSwitch && tell(["1", "true"].includes(value) ? "set.on" : "set.off");
      const shown = position || (text.choices[name]?.[value] ?? value);
      return h("li", {}, tell("set.item", { name: text.params[name] ?? name, value: shown }));
    });
    const apply = () => this.#apply({ ...this.#defaults, ...state.params, ...solution });
    return [h("ul", {}, ...items), button(tell("set.apply"), apply)];
  }
}
