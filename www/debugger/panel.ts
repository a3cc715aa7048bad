/** The debugger's panel: one fragment's run and those of its vertices, a step at a time. */

import { withCodeSpans } from "../dom/code-spans.ts";
import { adoptSheet, button, consume, h, setText } from "../dom/dom.ts";
import type { DebuggerHost, DebuggerPanel } from "../engine/debugger.ts";
import type { FragmentTrace, Run, Value } from "../glsl/reports.ts";
import styles from "../styles/debugger.css";
import { lookUp } from "../words/template.ts";
import { Listing } from "./listing.ts";
import { earlierPasses, percent, texelsOf, verticesOf } from "./origins.ts";
import { showMatrix, showValue, swatch } from "./show-value.ts";
import { hasNan, type Moment, Timeline } from "./timeline.ts";
import { type Interpreter, type Subject, trace } from "./tracing.ts";
import { VariablePicture } from "./variable-picture.ts";
import { errorOf, explain, tell } from "./words.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** The stage on show is a vertex's place among the corners, or this. */
const FRAGMENT = -1;

/** What a reader or an instructor wrote, in a scene whose `main` is ours and tells them little. */
const OWN_SHADER = /^shaders\/(sandbox|course)\/.*\.glsl$/;

const warning = (sentence: string) => h("p.aside.error", {}, ...withCodeSpans(sentence));

function heading(name: string, value: Value): HTMLElement {
  const shown = showMatrix(value) ?? h("span", {}, ...showValue(name, value, 64, 6));
  return h("p.shown", {}, h("code", {}, `${value.typeName} `, h("b", {}, name), " = "), shown);
}

function verdictOf(found: FragmentTrace): (Node | string)[] {
  const { color, gpuColor, agrees, wasWritten, hasColor, run } = found;
  const ours = color
    ? [swatch(color, 255), h("b", {}, `${color.join(", ")} `)]
    : [`${tell("debug.discards")} `];
  if (run.error) return [warning(errorOf(run.error).message)];
  if (!hasColor) return [tell("debug.depthOnly")];
  const notes = [color && !wasWritten && tell("debug.notWritten"), run.isCut && tell("debug.cut")];
  const theirs = gpuColor
    ? [swatch(gpuColor, 255), tell("debug.differs", { color: gpuColor.join(", ") })]
    : [tell("debug.gpuDiscards")];
  const comparison = agrees ? tell("debug.agrees") : h("span.differs", {}, ...theirs);
  return [...ours, comparison, ...notes.map((note) => (note ? ` ${note}` : ""))];
}

export class Panel implements DebuggerPanel {
  readonly #title = h("b");
  readonly #verdict = h("div.aside.outcome", { role: "status" });
  readonly #passes = h("div");
  readonly #stages = h("div.segments", { role: "radiogroup", "aria-label": tell("debug.stage") });
  readonly #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": tell("debug.steps"),
    oninput: () => this.#goTo(this.#slider.valueAsNumber),
  });
  readonly #listing = new Listing(
    (index) => this.#goTo(index),
    ({ name, value }) => this.#about.replaceChildren(heading(name, value)),
  );
  readonly #about = h("div", { "aria-live": "polite" });
  readonly #picture = new VariablePicture();
  readonly #drawButton = button(tell("debug.draw"), () => {
    this.#drawsVariable = !this.#drawsVariable;
    this.#goTo(this.#at);
  });
  readonly #moves: Record<string, () => void> = {
    back: () => this.#goTo(this.#at - 1),
    in: () => this.#goTo(this.#at + 1),
    over: () => this.#now && this.#goTo(this.#timeline?.over(this.#now) ?? 0),
    problem: () => this.#goToProblem(),
  };
  readonly #body = h(
    "div.debugger-body",
    {},
    this.#passes,
    this.#stages,
    h(
      "div.stepping",
      {},
      ...Object.entries(this.#moves).map(([name, move]) => button(tell(`debug.${name}`), move)),
      this.#slider,
    ),
    this.#listing.element,
    h("div.about", { tabindex: 0 }, this.#drawButton, this.#about, this.#picture.legend),
  );
  readonly element = h(
    "div.debugger",
    { role: "group", "aria-label": tell("debug.title") },
    h(
      "header",
      {},
      button(`← ${tell("debug.history")}`, () => this.host.close()),
      this.#title,
    ),
    this.#verdict,
    this.#body,
  );

  #subject: Subject | undefined;
  #trace: FragmentTrace | undefined;
  #timeline: Timeline | undefined;
  #stage = FRAGMENT;
  #at = 0;
  #drawsVariable = false;
  /** What the trace on show was made from, and what the picture on show was. */
  #traced = "";
  #drawn = "";
  #drawing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: DebuggerHost,
    readonly interpreter: Interpreter,
  ) {
    adoptSheet(host.panels, sheet);
    const keys: Record<string, string> = {
      ArrowUp: "back",
      ArrowLeft: "back",
      ArrowRight: "in",
      ArrowDown: "over",
    };
    this.#listing.element.addEventListener("keydown", (event) => {
      const move = this.#moves[keys[event.key] ?? ""];
      if (!move) return;
      consume(event);
      move();
    });
  }

  get #now(): Moment | undefined {
    return this.#timeline?.moments[this.#at];
  }

  async show(x: number, y: number, draw: number, name: string): Promise<void> {
    const { session } = this.host;
    setText(this.#title, `${draw} ${name} · ${x}, ${y}`);
    let subject: Subject;
    let found: FragmentTrace;
    try {
      [found, subject] = trace(this.interpreter, session, [x, y], draw);
    } catch (error) {
      this.leave();
      this.#body.hidden = true;
      this.#verdict.replaceChildren(warning((error as Error).message));
      return;
    }
    // To write the same again would move the focus, and have a screen reader say it twice.
    const traced = JSON.stringify([found, subject.fragment.join()]);
    if (traced === this.#traced) return;
    [this.#traced, this.#subject, this.#trace] = [traced, subject, found];
    this.#body.hidden = false;
    this.#verdict.replaceChildren(...verdictOf(found));
    const nameOf = (label: string) => lookUp(session.lesson.text.draws, label) ?? label;
    this.#passes.replaceChildren(...earlierPasses(found, nameOf, (step) => this.#goToStep(step)));
    await this.#open(this.#stage < found.corners.length ? this.#stage : FRAGMENT, this.#now);
  }

  leave(): void {
    clearTimeout(this.#drawing);
    this.#traced = this.#drawn = "";
    this.#picture.remove();
  }

  /** Shows a stage's run: at the same place as `before` if it passes there, or else at its end. */
  async #open(stage: number, before?: Moment, output?: string): Promise<void> {
    const found = this.#trace;
    if (!found) return;
    const run: Run = found.corners[stage]?.run ?? found.run;
    const timeline = new Timeline(run);
    const paths = [...new Set([run.path, ...timeline.moments.map(({ site }) => site.path)])];
    const files = paths.map(
      async (path): Promise<[string, string[]]> => [path, await this.host.linesOf(path)],
    );
    this.#stage = stage;
    const lines = await Promise.all(files);
    if (found !== this.#trace || stage !== this.#stage) return;

    this.#timeline = timeline;
    this.#listing.setFiles(lines);
    this.#showStages(found);
    this.#slider.max = String(timeline.moments.length - 1);
    const isWanted = ({ site, visit }: Moment) =>
      site.name === output ||
      (JSON.stringify(site) === JSON.stringify(before?.site) && visit <= (before?.visit ?? 0));
    const isOwn = ({ site }: Moment) => OWN_SHADER.test(site.path);
    const start = timeline.moments.findLast(isWanted) ?? timeline.moments.findLast(isOwn);
    this.#goTo(start?.index ?? Infinity);
  }

  #showStages({ corners }: FragmentTrace): void {
    const hadFocus = this.#stages.matches(":focus-within");
    const choice = (stage: number, ...label: (Node | string)[]) => {
      const onchange = () => this.#switchTo(stage);
      const input = h("input", {
        type: "radio",
        name: "stage",
        checked: stage === this.#stage,
        onchange,
      });
      return h("label", {}, input, ...label);
    };
    this.#stages.replaceChildren(
      choice(FRAGMENT, tell("debug.fragment")),
      ...corners.map(({ id, weight }, index) =>
        choice(index, tell("debug.vertex", { id }), h("small", {}, ` · ${percent(weight)}`)),
      ),
    );
    if (hadFocus) this.#stages.querySelector<HTMLElement>(":checked")?.focus();
  }

  #switchTo(stage: number, output?: string): void {
    this.#open(stage, this.#now, output).catch((error) =>
      this.host.session.report(error, "download"),
    );
  }

  #goToStep(step: number): void {
    this.#open(FRAGMENT).then(
      () => this.#goTo(step),
      (error) => this.host.session.report(error, "download"),
    );
  }

  #goToProblem(): void {
    const problem = this.#timeline?.firstProblem;
    if (problem) this.#goTo(problem.index);
    else this.#about.replaceChildren(h("p.aside", {}, tell("debug.noProblem")));
  }

  #goTo(index: number): void {
    const [timeline, found] = [this.#timeline, this.#trace];
    if (!timeline || !found) return;
    const count = timeline.moments.length;
    this.#at = Math.max(0, Math.min(index, count - 1));
    this.#slider.value = String(this.#at);
    this.#slider.ariaValueText = tell("debug.step", { step: this.#at + 1, count });
    const now = this.#now;
    this.#listing.show(timeline, now);
    const hadFocus = this.#about.matches(":focus-within");
    this.#about.replaceChildren(...(now ? this.#describe(now, found) : []));
    if (timeline.run.error && this.#stage !== FRAGMENT)
      this.#about.append(warning(errorOf(timeline.run.error).message));
    if (hadFocus) this.#listing.element.focus({ preventScroll: true });
    this.#drawButton.hidden = !now?.site.canBeDrawn;
    setText(this.#drawButton, tell(this.#drawsVariable ? "debug.undraw" : "debug.draw"));
    // Each picture compiles shaders, so it waits until stepping rests.
    clearTimeout(this.#drawing);
    this.#drawing = setTimeout(() => this.#drawVariable(found), 120);
  }

  #describe(now: Moment, found: FragmentTrace): HTMLElement[] {
    const { site, value, taps } = now;
    const sentences: Record<string, string> = {
      call: tell("debug.calls", { name: site.name }),
      round: tell("debug.round", { round: (value.bits[0] ?? 0) + 1 }),
      loopEnd: tell("debug.loopEnd"),
    };
    const sentence = sentences[site.kind] ?? (value.bits.length === 0 ? site.name : undefined);
    const isBlended = site.kind === "input" && this.#stage === FRAGMENT;
    const parts = [
      sentence ? h("p.shown", {}, sentence) : heading(site.name, value),
      ...now.undefined.map((problem) => warning(explain(problem))),
      hasNan(now) && now.undefined.length === 0 && warning(tell("debug.nan")),
      isBlended && verticesOf(found, site.name, (corner) => this.#switchTo(corner, site.name)),
      texelsOf(found, taps, this.host),
    ];
    return parts.filter((part) => part instanceof HTMLElement);
  }

  #drawVariable({ wasWritten }: FragmentTrace): void {
    const { session, picture } = this.host;
    const [now, subject] = [this.#now, this.#subject];
    const wanted = this.#drawsVariable && now?.site.canBeDrawn ? `${this.#at} ${this.#traced}` : "";
    if (wanted === this.#drawn || session.signal.aborted) return;
    this.#drawn = wanted;
    this.#picture.remove();
    if (!wanted || !now || !subject) return;
    try {
      this.#picture.draw(session, this.interpreter, subject, now, wasWritten);
      picture.insertBefore(this.#picture.canvas, picture.querySelector(":scope > .picker"));
    } catch (error) {
      this.#picture.legend.replaceChildren(warning((error as Error).message));
    }
  }
}
