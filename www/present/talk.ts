/** Where a lecture stands: at which section or question, and so in which state the picture is. */

import type { Session } from "../engine/session.ts";
import { type Visit, visitOf } from "../guide/visit.ts";
import { sectionOf } from "../links/sections.ts";
import type { Exercise, Guide, Section } from "../types.ts";
import type { GuideHost } from "../view/guide-host.ts";

const EXERCISE_PLACE = /<div class="exercise"[^>]*><\/div>/g;

/** A section's text without the places of its exercises. */
export const wordsOf = ({ html }: Section) => html.replace(EXERCISE_PLACE, "").trim();

export class Talk {
  isRevealed = false;
  readonly #session: Session;
  readonly #visit: Visit;
  /** An answer that was shown to the room is not to be there when the question is opened again. */
  #forgetQuestion: (() => void) | undefined;

  constructor(
    private readonly host: GuideHost,
    private readonly guide: Guide,
  ) {
    this.#session = host.workspace.session;
    this.#visit = visitOf(host.workspace, guide.sections);
  }

  get index(): number {
    const isCurrent = ({ id }: Section) => id === this.#session.section?.id;
    return Math.max(0, this.guide.sections.findIndex(isCurrent));
  }

  get section(): Section {
    return this.guide.sections[this.index] as Section;
  }

  get questions(): Exercise[] {
    return this.guide.exercises.filter(({ section }) => section === this.section.id);
  }

  get question(): Exercise | undefined {
    return this.questions.find(({ id }) => id === this.#session.section?.exercise);
  }

  get nextQuestion(): Exercise | undefined {
    const { questions, question } = this;
    return questions[question ? questions.indexOf(question) + 1 : 0];
  }

  /** A section of questions alone has no slide but those. */
  get isOnlyQuestions(): boolean {
    return this.questions.length > 0 && wordsOf(this.section) === "";
  }

  /** Whether the lecturer has set anything here. */
  get isChanged(): boolean {
    const { params, section, defaults } = this.#session;
    return defaults.some(([name, usual]) => params[name] !== (section?.params[name] ?? usual));
  }

  /** Takes up whatever a link has opened. */
  followLink(): void {
    const { section } = this.#session;
    this.isRevealed = false;
    this.#forgetQuestion?.();
    this.#forgetQuestion = section?.exercise ? this.#visit.checkpoint(section) : undefined;
    if (!section || (this.isOnlyQuestions && !this.question)) this.goTo(this.index);
    this.host.resetsTo(this.#session.section?.params ?? {});
  }

  goTo(index: number): void {
    const section = this.guide.sections[index];
    if (!section) return;
    this.#enter(section);
    if (this.isOnlyQuestions) this.ask(this.questions[0]);
  }

  /** With none, goes back to the section's own slide. */
  ask(exercise: Exercise | undefined): void {
    const asked = exercise && sectionOf(this.guide, exercise.id);
    if (!asked) {
      this.goTo(this.index);
      return;
    }
    const forget = this.#visit.checkpoint(asked);
    this.#enter(asked);
    this.#forgetQuestion = forget;
  }

  #enter(section: Section): void {
    this.#visit.moveTo(section, section.exercise ? {} : undefined);
    this.host.resetsTo(section.params);
    this.#forgetQuestion?.();
    [this.#forgetQuestion, this.isRevealed] = [undefined, false];
  }

  reveal(): void {
    const { question } = this;
    this.isRevealed = true;
    if (question?.kind === "set")
      this.#visit.moveTo(this.#session.section as Section, question.solution);
    if (question?.kind !== "predict") return;
    const { id, state, reveal } = question;
    // The link goes on counting from the question's parameters.
    const shown = sectionOf(this.guide, id, { ...reveal, params: state.params }) as Section;
    this.#visit.moveTo(shown, reveal.params);
  }
}
