/** One exercise in its section: the question, the place to answer, the verdict and the hints. */

import { button, h, setOwnHtml, setText } from "../dom/dom.ts";
import type { Exercise, Phrase, Verdict } from "../exercises/types.ts";
import type { Grader } from "./grader.ts";
import { sentence, tell } from "./words.ts";

export function phrase({ html }: Phrase, tag: "div.phrase" | "span.phrase" = "div.phrase") {
  const element = h(tag);
  setOwnHtml(element, html);
  return element;
}

/** What the four kinds share. Each adds its own way to answer. */
export abstract class Card<Kind extends Exercise = Exercise> {
  protected readonly result = h("div.result", { role: "status" });
  protected readonly actions = h("div.actions");
  readonly #standing = h("span.standing");
  readonly #hints = h("div.hints", { "aria-live": "polite" });
  readonly #nextHint = button("", () => this.#openHint());
  readonly #check = button(tell("check"), () => this.check());
  readonly #start = button("", async () => {
    // It is being opened already, unless a download has failed.
    await (this.#opening ?? this.setCurrent(true));
    this.element.scrollIntoView({ block: "nearest" });
    this.focus();
  });
  #opening: Promise<void> | undefined;

  constructor(
    readonly exercise: Kind,
    protected readonly grader: Grader,
    protected readonly element: HTMLElement,
  ) {
    const kind = tell(`kind.${exercise.kind}`);
    Object.assign(element, { role: "group", ariaLabel: tell("name", { kind }) });
    this.#check.classList.add("primary");
    this.#start.classList.add("primary");
    const header = h("header", {}, h("b", {}, tell("name", { kind })), this.#standing);
    element.replaceChildren(header, phrase(exercise.ask), this.#start, this.result);
    this.#showStanding();
  }

  /** Builds what the student answers with, and puts it before `actions`. */
  protected abstract build(): Promise<void> | void;
  protected abstract answer(): string | number;
  protected abstract focus(): void;
  /** The last of the hints, if this kind has one. */
  protected solution?(): Node[];

  protected get attempt() {
    return this.grader.attempts.get(this.exercise.id);
  }

  protected get isOpen(): boolean {
    return this.actions.isConnected;
  }

  open(): Promise<void> {
    this.#opening ??= this.#build();
    return this.#opening;
  }

  async #build(): Promise<void> {
    this.result.replaceChildren();
    this.actions.replaceChildren(this.#check, this.#nextHint);
    this.#start.after(this.actions);
    this.actions.hidden = true;
    this.element.ariaBusy = "true";
    try {
      await this.build();
      this.#start.remove();
      this.actions.hidden = false;
      this.result.after(this.#hints);
      this.refresh();
    } catch (error) {
      this.#opening = undefined;
      this.actions.remove();
      this.fail(error);
    }
    this.element.ariaBusy = null;
  }

  /** The exercise has become the one that the picture is about, or has ceased to be. */
  async setCurrent(isCurrent: boolean): Promise<void> {
    this.element.classList.toggle("current", isCurrent);
    if (isCurrent) await this.open();
  }

  protected fail(error: unknown): void {
    this.result.replaceChildren(sentence(this.grader.messageOf(error), "wrong"));
  }

  protected async check(): Promise<void> {
    try {
      const verdict = await this.grader.submit(this.exercise, this.answer());
      this.checked(verdict);
      this.result.scrollIntoView({ block: "nearest" });
    } catch (error) {
      this.fail(error);
    }
  }

  /** After the student has pressed Check, as opposed to a script's `submit`. */
  protected checked(_verdict: Verdict): void {}

  /** Whether this kind has its own way to show all that a verdict's message says. */
  protected showsBetter(_verdict: Verdict): boolean {
    return false;
  }

  showVerdict(verdict: Verdict, _answer: unknown): void {
    const { passed, message, mistake } = verdict;
    const { reason, mistakes } = this.exercise;
    const known = mistakes.find(({ name }) => name === mistake);
    const said = known
      ? phrase(known.say)
      : message && !this.showsBetter(verdict) && sentence(message);
    const title = tell(passed ? "passed" : verdict.unreadable ? "unreadable" : "failed");
    const parts = [h("b.judged", {}, title), said, passed && reason && phrase(reason)];
    this.result.dataset.tone = passed ? "right" : "wrong";
    this.result.replaceChildren(...parts.filter((part) => part instanceof Node));
  }

  /** Catches up with the store. */
  refresh(): void {
    this.#showStanding();
    if (!this.isOpen) return;
    const { hints } = this.exercise;
    const count =
      hints.length + Number(this.solution !== undefined && !("secret" in this.exercise));
    const wanted = Math.min(this.attempt.hints, count);
    for (let index = this.#hints.children.length; index < wanted; index++) {
      const hint = hints[index];
      const title = hint ? tell("hint", { number: index + 1 }) : tell("solution");
      const body = hint ? [phrase(hint)] : (this.solution?.() ?? []);
      this.#hints.append(h("div", { tabindex: -1 }, h("b", {}, title), ...body));
    }
    this.#nextHint.hidden = wanted === count;
    const label = wanted < hints.length ? "hint.next" : "solution.show";
    setText(this.#nextHint, tell(label, { number: wanted + 1, count: hints.length }));
  }

  #showStanding(): void {
    const { passed, draft } = this.attempt;
    this.element.toggleAttribute("data-passed", passed);
    setText(this.#standing, passed ? tell("standing.passed") : "");
    setText(this.#start, tell(passed ? "review" : draft === undefined ? "start" : "continue"));
  }

  #openHint(): void {
    this.grader.attempts.change(this.exercise.id, { hints: this.#hints.children.length + 1 });
    this.refresh();
    const hint = this.#hints.lastElementChild as HTMLElement | null;
    if (this.#nextHint.hidden) hint?.focus();
    else hint?.scrollIntoView({ block: "nearest" });
  }
}
