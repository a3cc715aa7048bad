/** `predict`: a number or a choice. The picture shows the answer only once one has been given. */

import { h } from "../dom/dom.ts";
import type { Prediction, Verdict } from "../exercises/types.ts";
import { Card, phrase } from "./card.ts";
import { tell } from "./words.ts";

export class PredictCard extends Card<Prediction> {
  #inputs: HTMLInputElement[] = [];
  #isCurrent = false;

  protected build(): void {
    const { id, choices } = this.exercise;
    const keep = () => this.grader.attempts.change(id, { draft: this.answer() });
    const onkeydown = ({ key, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && this.check();
    const input = (attributes: Record<string, string>) =>
      h("input", { ...attributes, oninput: keep, onkeydown });
    // A phone's pad of decimals may have no minus sign, so the number is typed as text.
    this.#inputs = choices?.map((choice) =>
      input({ type: "radio", name: `exercise-${id}`, value: choice.id }),
    ) ?? [input({ type: "text", autocomplete: "off", enterkeyhint: "done" })];
    const fields = choices
      ? h(
          "div.choices",
          { role: "radiogroup", "aria-label": this.exercise.ask.text },
          ...choices.map((choice, index) =>
            h("label", {}, this.#inputs[index], phrase(choice, "span.phrase")),
          ),
        )
      : h("label.number", {}, tell("predict.yours"), this.#inputs[0]);
    this.actions.before(fields);
  }

  protected answer(): string {
    return this.#given?.value ?? "";
  }

  get #given(): HTMLInputElement | undefined {
    return this.#inputs.find((input) => input.type === "text" || input.checked);
  }

  protected focus(): void {
    (this.#given ?? this.#inputs[0])?.focus();
  }

  override async setCurrent(isCurrent: boolean): Promise<void> {
    if (this.#isCurrent) this.grader.host.root.removeAttribute("data-predicting");
    this.#isCurrent = isCurrent;
    await super.setCurrent(isCurrent);
    this.refresh();
    const { answer } = this.attempt;
    if (!isCurrent || answer === undefined || this.result.firstChild) return;
    const { checker } = await this.grader.tools();
    this.showVerdict(checker.check(this.exercise, answer), answer);
  }

  override refresh(): void {
    super.refresh();
    const { draft = "", answer } = this.attempt;
    for (const input of this.#inputs)
      if (input.type === "radio") input.checked = input.value === draft;
      else if (input.value !== String(draft)) input.value = String(draft);
    if (this.#isCurrent)
      this.grader.host.root.toggleAttribute("data-predicting", answer === undefined);
  }

  protected override checked({ unreadable }: Verdict): void {
    const { id, state, reveal } = this.exercise;
    // The link goes on counting from the question's parameters.
    if (!unreadable) this.grader.host.enter(id, { ...reveal, params: state.params }, reveal.params);
  }

  protected override showsBetter({ unreadable }: Verdict): boolean {
    return !unreadable;
  }

  override showVerdict(verdict: Verdict, given: unknown): void {
    super.showVerdict(verdict, given);
    if (verdict.passed || verdict.unreadable) return;
    const { answer, choices, reason } = this.exercise;
    const choice = choices?.find(({ id }) => id === answer);
    const right = choice ? phrase(choice, "span.phrase") : String(answer).replace("-", "−");
    this.result.append(h("p", {}, tell("predict.answer"), " ", h("b", {}, right)));
    if (reason) this.result.append(phrase(reason));
  }
}
