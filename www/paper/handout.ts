/** A lesson as a handout. It is made from the text as it was written, and not from the reader's page. */

import { course } from "../course.ts";
import { h } from "../dom/dom.ts";
import type { Figure } from "../figure/figure.ts";
import { sectionOf } from "../links/sections.ts";
import type { Exercise, Guide, Lesson, Section, SectionState } from "../types.ts";
import type { Say } from "../words/template.ts";
import { pictureOf, settingOf, written } from "./parts.ts";
import { MARK } from "./pictures.ts";
import type { Plate } from "./plates.ts";
import { Questions } from "./questions.ts";

/** The kinds of control whose values say little in a caption. */
const UNSAID = ["camera", "text"];
/** A longer listing may go on over the page, or it would leave much of one empty. */
const LINES_KEPT_TOGETHER = 14;

/** About as many as are the height of a figure. A Chinese character counts as two. */
const LEAD_LETTERS = 620;
/** A displayed formula of more signs than this may be too wide to stand there. */
const LEAD_SIGNS = 22;

const looksOf = ({ params, view, tick, omit }: SectionState) =>
  JSON.stringify([Object.entries(params).sort(), view, tick, omit]);

/** Takes the paragraphs that stand beside the figure, and so on the same page as it. */
function takeLead(body: HTMLElement): HTMLElement {
  const lead = h("div.lead.body");
  let room = LEAD_LETTERS;
  for (const block of [...body.children]) {
    const words = block.textContent ?? "";
    const isFormula = block.matches(".math:not(:has(mtable))") && words.length <= LEAD_SIGNS;
    room -= words.length + (words.match(/\p{sc=Han}/gu)?.length ?? 0);
    if (!isFormula && (room < 0 || !block.matches(`:is(p, ol, ul):not(:has(${MARK}, pre))`))) break;
    lead.append(block);
  }
  return lead;
}

export class Handout {
  readonly element = h("div.lab.handout");
  /** The answers' page, unless there is nothing to put on it. */
  readonly answers: HTMLElement | undefined;
  /** By state, the figures that are still to be drawn. */
  readonly #awaited = new Map<Section, HTMLElement>();
  readonly #questions: Questions;
  readonly #own = h("div");

  /** `address` is where the lesson can be opened. */
  constructor(
    private readonly guide: Guide,
    private readonly lesson: Lesson,
    private readonly say: Say,
    address: string | undefined,
    readonly isLight: boolean,
  ) {
    this.#questions = new Questions(guide.exercises, lesson, say);
    const terms = Object.values(guide.terms).map(written);
    const nameOf = (term: HTMLElement) => term.firstElementChild?.textContent ?? "";
    terms.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    this.answers = this.#appendix("answers", this.#questions.answers());
    const article = h(
      "article.prose",
      {},
      this.#title(address),
      this.#own,
      ...guide.sections.map((section, index) => this.#section(section, index + 1)),
      this.#appendix("terms", terms),
      this.#appendix("hints", this.#questions.hints()),
      this.answers,
    );
    this.element.append(article);
    for (const link of article.querySelectorAll("a[href^='#']"))
      link.replaceWith(...link.childNodes);
    for (const listing of article.querySelectorAll(".listing"))
      if (listing.querySelectorAll("code > *").length > LINES_KEPT_TOGETHER)
        listing.classList.add("long");
  }

  #title(address: string | undefined): HTMLElement {
    const { guide, say } = this;
    const { title, summary } = this.lesson.text;
    const fact = (key: string, words: string | undefined) =>
      words ? h("p.fact", {}, h("b", {}, say(key)), " ", words) : undefined;
    const titles = (lessons: Guide["before"]) =>
      lessons.map(({ title }) => title).join(say("paper.between"));
    return h(
      "header",
      {},
      h("p.course", {}, course?.title ?? "framelab"),
      h("h1", {}, title),
      h("p.summary", {}, summary),
      fact("guide.before", titles(guide.before)),
      fact("guide.after", titles(guide.after)),
      fact("paper.live", address),
      fact("paper.figures", this.isLight ? say("paper.figures.light") : undefined),
    );
  }

  #section(section: Section, number: number): HTMLElement {
    const body = written(section.html);
    body.classList.add("body");
    for (const place of body.querySelectorAll<HTMLElement>("[data-exercise]")) {
      const exercise = this.guide.exercises.find(({ id }) => id === place.dataset.exercise);
      if (exercise)
        place.replaceWith(this.#questions.question(exercise, this.#figureOf(exercise, section)));
    }
    const heading = h("h2", {}, h("span.count", {}, String(number)), " ", section.title);
    const opening = h("div.opening", {}, heading, takeLead(body), this.#await(section));
    return h("section", {}, opening, body);
  }

  /** A question about another picture than its section's needs that picture. Code is not about one. */
  #figureOf(exercise: Exercise, section: Section): HTMLElement | undefined {
    const state = sectionOf(this.guide, exercise.id);
    if (!state || "starter" in exercise || looksOf(state) === looksOf(section)) return undefined;
    return this.#await(state);
  }

  #await(state: Section): HTMLElement {
    const figure = h("figure.plate", {}, h("p.missing", {}, this.say("paper.late")));
    this.#awaited.set(state, figure);
    return figure;
  }

  get awaited(): Section[] {
    return [...this.#awaited.keys()];
  }

  place(state: Section, { figure, params, formulas }: Plate): void {
    const { lesson, say } = this;
    const place = this.#awaited.get(state);
    this.#awaited.delete(state);
    place?.replaceChildren(pictureOf(figure));
    // Its formulas would answer a prediction.
    if (state.exercise) return;
    const named = state.show ?? Object.keys(state.params);
    const settings = lesson.schema.params
      .filter(({ name, kind }) => named.includes(name) && !UNSAID.includes(kind))
      .map(({ name }) => settingOf(lesson, name, params[name] ?? "", say));
    if (settings.length > 0)
      place?.append(h("figcaption", {}, settings.join(say("paper.between"))));
    for (const unseen of formulas.querySelectorAll("input, [hidden], dl:empty")) unseen.remove();
    if (!formulas.hidden && formulas.textContent) place?.append(formulas);
  }

  /** Says so in the place of each figure that is still missing. */
  fail(cause: string): void {
    for (const figure of this.#awaited.values())
      figure.replaceChildren(h("p.missing", {}, this.say("paper.failed", { cause })));
  }

  showOwn(figure: Figure | undefined): void {
    const caption = h("figcaption", {}, this.say("paper.own"));
    this.#own.replaceChildren(
      ...(figure ? [h("figure.plate", {}, pictureOf(figure), caption)] : []),
    );
  }

  #appendix(name: string, entries: HTMLElement[]): HTMLElement | undefined {
    if (entries.length === 0) return undefined;
    const heading = h("h2", {}, this.say(`paper.${name}`, { title: this.lesson.text.title }));
    return h(`section.appendix.${name}`, {}, heading, h("div.entries", {}, ...entries));
  }
}
