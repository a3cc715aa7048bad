/** The exercises on paper: each as a question with room to answer, and later its hints and its answer. */

import { h } from "../dom/dom.ts";
import type { Coding, Exercise, Lesson, Prediction, Setting } from "../types.ts";
import type { Say } from "../words/template.ts";
import { settingOf, wordsFor, written } from "./parts.ts";

/** Ruled lines. Writing by hand takes more of them than the solution has. */
const ROOM = { working: 2, fix: 3, leastCode: 5, mostCode: 14 };

const letterOf = (index: number) => String.fromCharCode(65 + index);
const rules = (count: number) =>
  h("div.rules", {}, ...Array.from({ length: count }, () => h("div")));
const blank = (...label: (string | Node)[]) => h("p.blank", {}, h("span", {}, ...label));

/** In the form of the text's own listings, whose long lines go on under their beginning. */
function listing(source: string): HTMLElement {
  const lines = source.trimEnd().split("\n");
  const rows = lines.map((line) => {
    const indent = line.length - line.trimStart().length;
    return h("span", { "data-indent": indent > 0 && indent }, `${line}\n`);
  });
  return h("figure.listing", {}, h("pre", {}, h("code", {}, ...rows)));
}

export class Questions {
  constructor(
    private readonly exercises: Exercise[],
    private readonly lesson: Lesson,
    private readonly say: Say,
  ) {}

  #name(exercise: Exercise): string {
    return this.say("paper.exercise", { number: this.exercises.indexOf(exercise) + 1 });
  }

  question(exercise: Exercise, figure: HTMLElement | undefined): HTMLElement {
    const kind = this.say(`paper.kind.${exercise.kind}`);
    const room =
      exercise.kind === "predict"
        ? this.#roomToPredict(exercise)
        : exercise.kind === "set"
          ? this.#roomToSet(exercise)
          : this.#roomToCode(exercise);
    const title = h("h3", {}, this.#name(exercise), " ", h("small", {}, kind));
    const asked = h("div.asked", {}, title, written(exercise.ask.html));
    // A list of settings needs the whole width.
    if (exercise.kind === "set")
      return h("div.question", {}, asked, figure, h("div.form", {}, ...room));
    asked.append(...room);
    return h("div.question", {}, asked, figure);
  }

  #roomToPredict({ choices }: Prediction): HTMLElement[] {
    if (!choices) return [rules(ROOM.working), blank(this.say("paper.answer"))];
    const items = choices.map(({ html }, index) =>
      h("li", {}, h("b", {}, letterOf(index)), written(html)),
    );
    return [h("ul.options", {}, ...items), blank(this.say("paper.why"))];
  }

  /** The controls that it offers, and not only those that the solution moves, each as it starts. */
  #roomToSet({ state, reads, solution }: Setting): HTMLElement[] {
    const { lesson, say } = this;
    const names = [...(state.show ?? reads.map(({ name }) => name)), ...Object.keys(solution)];
    const specs = lesson.schema.params.filter(({ name }) => names.includes(name));
    return specs.map(({ name, kind, choices, min, max, default: usual }) => {
      const word = (value: unknown) => wordsFor(lesson, name, String(value), say);
      const isNumber = kind === "float" || kind === "int";
      const range = isNumber
        ? say("paper.range", { min: word(min), max: word(max) })
        : choices.map(word).join(" / ");
      const now = settingOf(lesson, name, state.params[name] ?? usual, say);
      return blank(now, " ", range && h("small", {}, `(${range})`), " →");
    });
  }

  #roomToCode({ kind, starter, solution }: Coding): HTMLElement[] {
    const wanted = solution ? solution.trim().split("\n").length + 2 : ROOM.mostCode / 2;
    const lines = Math.min(ROOM.mostCode, Math.max(ROOM.leastCode, wanted));
    return [listing(starter), rules(kind === "fix" ? ROOM.fix : lines)];
  }

  hints(): HTMLElement[] {
    return this.exercises
      .filter(({ hints }) => hints.length > 0)
      .map((exercise) => {
        const items = exercise.hints.map(({ html }) => h("li", {}, written(html)));
        return this.#entry(exercise, h("ol", {}, ...items));
      });
  }

  /** A secret exercise has none, and its reason would give it away. */
  answers(): HTMLElement[] {
    return this.exercises
      .filter((exercise) => !("secret" in exercise))
      .map((exercise) =>
        this.#entry(
          exercise,
          this.#answer(exercise),
          exercise.reason && written(exercise.reason.html),
        ),
      );
  }

  #entry(exercise: Exercise, ...parts: (HTMLElement | undefined)[]): HTMLElement {
    return h("div.entry", {}, h("h3", {}, this.#name(exercise)), h("div", {}, ...parts));
  }

  #answer(exercise: Exercise): HTMLElement {
    if (exercise.kind === "set") {
      const settings = Object.entries(exercise.solution).map(([name, value]) =>
        settingOf(this.lesson, name, value, this.say),
      );
      return h("p.answer", {}, settings.join(this.say("paper.between")));
    }
    if (exercise.kind !== "predict") return listing(exercise.solution);
    const { answer, choices = [] } = exercise;
    const index = choices.findIndex(({ id }) => id === answer);
    const choice = choices[index];
    if (!choice) return h("p.answer", {}, String(answer).replace("-", "−"));
    return h("div.answer", {}, `${letterOf(index)}.`, written(choice.html));
  }
}
