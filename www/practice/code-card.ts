/** `write` and `fix`: an editor whose function draws the lesson's picture as it is typed. */

import { button, h } from "../dom/dom.ts";
import type { Coding, Verdict } from "../exercises/types.ts";
import type createEditor from "../inspector/editor.ts";
import type { ParamTexts } from "../types.ts";
import { withoutStrays } from "../work/stray-characters.ts";
import { CallDebugger } from "./call-debugger.ts";
import { Card } from "./card.ts";
import { Comparison } from "./comparison.ts";
import { primer } from "./primer.ts";
import type { Trouble } from "./stand-in.ts";
import { sentence, tell } from "./words.ts";

/** Typing rests for this long before the source is run. */
const REST_MS = 350;

export class CodeCard extends Card<Coding> {
  #editor: ReturnType<typeof createEditor> | undefined;
  #comparison: Comparison | undefined;
  /** What the interpreter and the picture have made of the source so far. */
  readonly #running = h("div.running", { "aria-live": "polite" });
  readonly #reset = button(tell("code.reset"), () => this.#resetOrUndo());
  readonly #earlier = h("select", {
    "aria-label": tell("code.earlier"),
    onchange: () => this.#replace(this.#earlier.value),
  });
  readonly #putBack = button(tell("code.putBack"), () => this.#putControlsBack());
  readonly #driveAgain = button(tell("code.driveAgain"), () => {
    this.focus();
    this.#run().catch((error) => this.fail(error));
  });
  readonly #mend = button(tell("code.mend"), () => {
    this.#editor?.replace(withoutStrays(this.answer()));
    this.focus();
  });
  /** The controls that were set to a failing call, as they were. The simplest call is seldom a good view. */
  #beforeCall: ParamTexts | undefined;
  /** From Reset until the next change. */
  #beforeReset: string | undefined;
  #isCurrent = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected async build(): Promise<void> {
    const { host } = this.grader;
    const [script] = await Promise.all([host.loadScript("editor.js"), this.grader.tools()]);
    const box = h("div.editor");
    // With no solution there is no target to compare with.
    this.#comparison = this.exercise.secret ? undefined : new Comparison(host);
    this.actions.before(
      primer(host, this.exercise.id),
      this.#given(),
      box,
      this.#running,
      this.#comparison?.element ?? "",
    );
    this.#putBack.hidden = true;
    this.actions.append(this.#reset, this.#earlier, this.#putBack);
    this.#editor = (script as { default: typeof createEditor }).default(
      box,
      host.workspace.session.signal,
      tell("code.editor", { name: this.exercise.function }),
      (text) => this.#typed(text),
      () => void this.check(),
    );
    this.#editor.open(this.#stored);
  }

  #given(): HTMLElement | string {
    const { given } = this.exercise;
    if (given.length === 0) return "";
    const code = h("pre", {}, [...new Set(given.map(({ code }) => code))].join("\n\n"));
    return h("details.given", {}, h("summary", {}, tell("code.given")), code);
  }

  get #stored(): string {
    return String(this.attempt.draft ?? this.exercise.starter).replace(/\r\n?/g, "\n");
  }

  protected answer(): string {
    return this.#editor?.text() ?? this.#stored;
  }

  protected focus(): void {
    this.#editor?.focus();
  }

  override async setCurrent(isCurrent: boolean): Promise<void> {
    if (this.#isCurrent) this.grader.host.root.removeAttribute("data-writing");
    this.#isCurrent = isCurrent;
    this.#guardAnswer();
    await super.setCurrent(isCurrent);
    if (isCurrent) return this.#run();
    clearTimeout(this.#timer);
    this.#comparison?.stop();
    if (this.#editor && !this.exercise.secret)
      this.#running.replaceChildren(sentence(tell("code.aside")));
  }

  /** The formulas beside the picture spell out what is to be written. */
  #guardAnswer(): void {
    const isWriting = this.exercise.kind === "write" && !this.attempt.passed;
    if (this.#isCurrent) this.grader.host.root.toggleAttribute("data-writing", isWriting);
  }

  #typed(text: string): void {
    if (text !== this.#stored) this.grader.attempts.change(this.exercise.id, { draft: text });
    this.#offerUndo(undefined);
    this.result.replaceChildren();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run().catch((error) => this.fail(error)), REST_MS);
  }

  /** Runs the source on every case, and only then lets it near the picture. */
  async #run(): Promise<void> {
    if (!this.#editor) return;
    const { checker } = await this.grader.tools();
    if (!this.#isCurrent) return;
    const source = this.answer();
    const verdict = checker.check(this.exercise, source);
    this.#mark(verdict);
    if (verdict.ran) return this.grader.standIn.drive(this.exercise, source);
    // Check has said the same already.
    const isSaid = this.result.firstChild !== null;
    this.#showWaiting(source, isSaid ? undefined : verdict.message);
    this.#comparison?.showTarget();
  }

  /** For source that does not run. A Chinese keyboard, or a paste, easily leaves signs that only look right. */
  #showWaiting(source: string, error?: string): void {
    this.#running.replaceChildren(
      error ? sentence(error, "wrong") : sentence(tell("code.waiting")),
    );
    if (withoutStrays(source) !== source) this.#running.append(this.#mend);
  }

  #mark({ line, column, message = "" }: Verdict): void {
    this.#editor?.markError(line, message, column);
  }

  /** The function is now in the picture or, with a `problem`, has been kept or taken out of it. */
  showDriving(source: string, problem?: Trouble): void {
    if (!this.#editor) return;
    const { standIn } = this.grader;
    const tone = problem && !problem.isDisplaced ? "wrong" : "plain";
    this.#running.replaceChildren(
      sentence(problem?.message ?? standIn.describe(this.exercise), tone),
    );
    if (problem?.isDisplaced) this.#running.append(this.#driveAgain);
    if (problem?.line) this.#mark({ passed: false, ...problem });
    if (!problem && this.#isCurrent)
      this.#comparison?.show((twin) => standIn.installIn(twin, this.exercise, source));
  }

  protected override checked({ shown, ran }: Verdict): void {
    if (!ran) return;
    const { session } = this.grader.host.workspace;
    const pairs = Object.entries(shown?.params ?? {});
    // With no call to show, the controls must not go on showing an earlier one.
    if (pairs.length === 0 || pairs.some((pair) => session.refusal(pair))) {
      this.#putControlsBack();
      return;
    }
    const before = Object.fromEntries(pairs.map(([name]) => [name, session.params[name] ?? ""]));
    this.#beforeCall = { ...before, ...this.#beforeCall };
    session.setParams(pairs);
    this.#putBack.hidden = false;
    this.result.querySelector(".failure")?.after(sentence(tell("code.shown"), "quiet"));
  }

  #putControlsBack(): void {
    const before = this.#beforeCall;
    this.#beforeCall = undefined;
    this.#putBack.hidden = true;
    this.result.querySelector("[data-tone=quiet]")?.remove();
    if (before) this.grader.host.workspace.session.setParams(Object.entries(before));
  }

  protected override showsBetter({ failure, ran, line }: Verdict): boolean {
    return Boolean(failure && ran) && line === undefined;
  }

  override showVerdict(verdict: Verdict, answer: unknown): void {
    clearTimeout(this.#timer);
    super.showVerdict(verdict, answer);
    this.#mark(verdict);
    const { failure, shown, ran, passed } = verdict;
    if (!ran && this.#editor) this.#showWaiting(this.answer());
    if (ran && !passed && ran.failed > 0)
      this.result.firstElementChild?.after(" ", h("span.tally", {}, tell("code.tally", ran)));
    if (!failure || !shown) return;
    const row = (name: string, code: string) => [
      h("dt", {}, tell(`code.${name}`)),
      h("dd", {}, h("code", {}, code)),
    ];
    const rows = [row("call", failure.call), row("expected", shown.expected)];
    if (failure.got !== null) rows.push(row("got", shown.got));
    const debug = button(tell("code.debug"), () =>
      this.#debug(debug, String(answer), failure.call, shown.inputs).catch((error) =>
        this.fail(error),
      ),
    );
    this.result.append(h("dl.failure", {}, ...rows.flat()), debug);
  }

  async #debug(place: Element, source: string, call: string, inputs: number[]): Promise<void> {
    const { checker } = await this.grader.tools();
    const { run, files } = checker.trace(this.exercise, source, inputs);
    const panel = new CallDebugger(run, files, call);
    place.replaceWith(panel.element);
    panel.start();
    panel.element.scrollIntoView({ block: "nearest" });
  }

  protected override solution(): Node[] {
    return [h("pre", {}, this.exercise.solution)];
  }

  /** What was there becomes an earlier draft. */
  #replace(draft: string | undefined): void {
    this.grader.attempts.change(this.exercise.id, { draft }, true);
    this.refresh();
  }

  #resetOrUndo(): void {
    const [undone, text] = [this.#beforeReset, this.answer()];
    this.#replace(undone);
    if (undone === undefined && text !== this.answer()) this.#offerUndo(text);
  }

  #offerUndo(text: string | undefined): void {
    this.#beforeReset = text;
    this.#reset.textContent = tell(text === undefined ? "code.reset" : "code.undo");
  }

  override refresh(): void {
    super.refresh();
    this.#guardAnswer();
    if (!this.#editor) return;
    if (this.#editor.text() !== this.#stored) this.#editor.replace(this.#stored);
    const drafts = this.grader.attempts.earlier(this.exercise.id);
    const { language } = this.grader.host.workspace.session;
    const options = drafts.map(({ time, draft }) => {
      const when = new Date(time).toLocaleString(language, {
        dateStyle: "short",
        timeStyle: "medium",
      });
      const isPassing = this.attempt.passed && draft === this.attempt.answer;
      return h("option", { value: draft }, isPassing ? tell("code.passing") : when);
    });
    this.#earlier.hidden = drafts.length === 0;
    this.#earlier.replaceChildren(h("option", { hidden: true }, tell("code.earlier")), ...options);
    this.#earlier.selectedIndex = 0;
  }
}
