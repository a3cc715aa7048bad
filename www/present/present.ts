/** `present.js`: a lesson's sections as live slides. */

import { adoptSheet, h, setOwnHtml } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { dressListings } from "../guide/listings.ts";
import { Pointing } from "../guide/pointing.ts";
import { Printing } from "../paper/printing.ts";
import textStyles from "../styles/guide-text.css";
import slideStyles from "../styles/slides.css";
import type { Guide, Words } from "../types.ts";
import type { GuideHost, GuideView } from "../view/guide-host.ts";
import { type Say, sayIn } from "../words/template.ts";
import { Bar, helpBody, type Press } from "./bar.ts";
import { listenToKeys } from "./keys.ts";
import { hasAnswer, questionBody } from "./question.ts";
import { Screen } from "./screen.ts";
import { Slide, type View } from "./slide.ts";
import { Talk, wordsOf } from "./talk.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(textStyles + slideStyles);

export default (host: GuideHost, guide: Guide, words: Words): GuideView =>
  new Presentation(host, guide, sayIn(words));

class Presentation implements GuideView {
  readonly #session: Session;
  readonly #talk: Talk;
  readonly #screen: Screen;
  readonly #slide: Slide;
  readonly #bar: Bar;
  readonly #pointing: Pointing;
  readonly #blank: HTMLElement;
  readonly #closing = new AbortController();
  #view: View = "slide";
  /** The inspector pauses the lesson, and the next slide should not find it so. */
  #wasPlaying = false;

  constructor(
    private readonly host: GuideHost,
    private readonly guide: Guide,
    private readonly say: Say,
  ) {
    const { root, bench, workspace } = host;
    const { signal } = this.#closing;
    const { session } = workspace;
    const hadFocus = root.matches(":focus-within");
    this.#session = session;
    this.#talk = new Talk(host, guide);
    this.#screen = new Screen(host, signal);
    this.#pointing = new Pointing(host, signal);
    const tools = bench.querySelector(".tools") as HTMLElement;
    this.#bar = new Bar(tools, guide.sections, this.#screen.canLeave, say, {
      press: (what) => this.#run(what),
      choose: (index) => this.#move(() => this.#talk.goTo(index)),
    });
    this.#slide = new Slide(host, this.#bar.element, say, () => this.#showBar());
    const { deck, element: slide } = this.#slide;
    const onclick = () => this.#setBlank(false);
    const name = say("present.unblank");
    this.#blank = h("button.blank", { type: "button", hidden: true, "aria-label": name, onclick });
    deck.append(this.#blank);
    adoptSheet(root, sheet);
    root.dataset.guided = "slides";
    root.append(deck);
    // A file that misses the picture would otherwise open in the page's place.
    for (const handler of ["ondragover", "ondragleave", "ondrop"] as const)
      deck[handler] = (event: DragEvent) =>
        bench.contains(event.target as Node) || bench[handler]?.(event);

    // Slides that a page embeds print as one figure of that page.
    const dress = (text: HTMLElement) => dressListings(text, session.lesson.text.params, say);
    if (this.#screen.canLeave) new Printing(host, guide, say, dress, signal);

    const isPlayed = "left" in session.lesson.text.keys;
    const takesAll = () => this.#screen.fillsWindow;
    listenToKeys(deck, { slide, isPlayed, takesAll, run: (what) => this.#run(what) }, signal);
    session.on("change", () => this.#hearChange());
    if (hadFocus || this.#screen.isEnlarged) slide.focus({ preventScroll: true });
  }

  followLink(): void {
    this.#closeInspector();
    this.#talk.followLink();
    this.#show("slide");
  }

  enterExercise(id: string): void {
    this.#move(() => this.#talk.ask(this.guide.exercises.find((exercise) => exercise.id === id)));
  }

  #hearChange(): void {
    const { inspecting, playing, section } = this.#session;
    if (inspecting && this.#view !== "inspect") this.#show("inspect");
    else if (!inspecting && this.#view === "inspect") {
      const wasPlaying = this.#wasPlaying;
      this.#show("slide");
      this.#session.setPlaying(wasPlaying);
      this.#session.view({ view: section?.view });
    } else if (!inspecting) this.#wasPlaying = playing;
    this.#showBar();
  }

  #show(view: View): void {
    const { say, host } = this;
    const { lesson, section: state, options } = this.#session;
    const { section, question, isRevealed } = this.#talk;
    this.#view = view;
    this.#pointing.clear();
    const body = this.#body();
    const showsAll = view === "controls";
    host.showPanels(showsAll ? undefined : state);
    host.controls.classList.toggle(
      "no-actions",
      !showsAll && state?.show?.includes("actions") === false,
    );
    // Live formulas would give away a prediction, or the function to be written.
    const isAsking = question !== undefined && question.kind !== "set" && !isRevealed;
    this.#slide.element.toggleAttribute("data-asking", isAsking);
    const needsControls = view === "slide" && (!question || question.kind === "set");
    const namesControls = state?.show !== undefined || options.show !== undefined;
    this.#slide.show({
      view,
      body,
      title: section.title,
      context: question ? say(`present.kind.${question.kind}`) : lesson.text.title,
      extent: needsControls ? (question ? "whole" : "opening") : "alone",
      needs: namesControls ? undefined : Object.keys(state?.params ?? {}),
    });
    this.#pointing.offer(body, section.colors);
  }

  #body(): HTMLElement {
    const { section, question, isRevealed } = this.#talk;
    if (this.#view === "help") return helpBody(this.say);
    if (question) return questionBody(question, isRevealed, this.#session.lesson, this.say);
    const body = h("div.body");
    setOwnHtml(body, wordsOf(section));
    return body;
  }

  get #canReveal(): boolean {
    const { question, isRevealed } = this.#talk;
    return question !== undefined && !isRevealed && hasAnswer(question);
  }

  get #hasNext(): boolean {
    const { index, question, nextQuestion, isRevealed } = this.#talk;
    const asksMore = question && ((question.kind === "predict" && !isRevealed) || nextQuestion);
    const hasPages = this.#slide.page < this.#slide.pageCount - 1;
    return index < this.guide.sections.length - 1 || hasPages || Boolean(asksMore);
  }

  get #hasPrevious(): boolean {
    const { index, question, isOnlyQuestions, isRevealed } = this.#talk;
    return index > 0 || this.#slide.page > 0 || isRevealed || Boolean(question && !isOnlyQuestions);
  }

  #showBar(): void {
    const { index, question, questions, isChanged, isRevealed } = this.#talk;
    const { cutsText, leavesOut, element } = this.#slide;
    const view = this.#view;
    const isSlide = view === "slide";
    const hadFocus = this.#bar.element.querySelector<HTMLElement>(":focus");
    this.#bar.show({
      index,
      hasPrevious: this.#hasPrevious,
      hasNext: this.#hasNext,
      isChanged: isChanged && !isRevealed,
      canReveal: this.#canReveal && isSlide,
      text: view === "text" || (isSlide && cutsText ? false : undefined),
      controls: view === "controls" || (question && !leavesOut ? undefined : false),
      question: questions.length > 0 && !this.#talk.isOnlyQuestions ? Boolean(question) : undefined,
      help: view === "help",
    });
    if (hadFocus?.hidden) element.focus({ preventScroll: true });
  }

  #move(change: () => void): void {
    this.#closeInspector();
    for (const topic of ["reset", "fullScreen"]) this.host.workspace.notices.drop(topic);
    change();
    this.#show("slide");
  }

  #press(selector: string): void {
    this.#slide.element.querySelector<HTMLElement>(selector)?.click();
  }

  /** The one that the section is about, or else the first that it shows. */
  #switchMistake(): void {
    const all = this.host.controls.querySelectorAll<HTMLInputElement>(".pitfalls input");
    const shown = [...all].filter((input) => input.checkVisibility());
    const own = this.#session.section?.params ?? {};
    (shown.find(({ name }) => name in own) ?? shown[0])?.click();
  }

  #closeInspector(): void {
    if (this.#session.inspecting) this.#press(".inspect");
  }

  /** A prediction's answer is the next step. Any other solution shows only by its button. */
  #next(): void {
    const [talk, slide] = [this.#talk, this.#slide];
    if (slide.page < slide.pageCount - 1) slide.turnTo(slide.page + 1);
    else if (talk.question?.kind === "predict" && !talk.isRevealed) this.#move(() => talk.reveal());
    else if (talk.question && talk.nextQuestion) this.#move(() => talk.ask(talk.nextQuestion));
    else this.#goTo(talk.index + 1);
  }

  #previous(): void {
    const [talk, slide] = [this.#talk, this.#slide];
    if (slide.page > 0) slide.turnTo(slide.page - 1);
    else if (talk.isRevealed) this.#move(() => talk.ask(talk.question));
    else this.#goTo(talk.index - (talk.question && !talk.isOnlyQuestions ? 0 : 1));
  }

  #goTo(index: number): void {
    const isThere = index === this.#talk.index && !this.#talk.question;
    if (this.guide.sections[index] && !isThere) this.#move(() => this.#talk.goTo(index));
  }

  #setBlank(isBlank: boolean): void {
    this.#blank.hidden = !isBlank;
    // Hidden, the lesson also stands still.
    this.#slide.element.style.visibility = isBlank ? "hidden" : "";
    (isBlank ? this.#blank : this.#slide.element).focus({ preventScroll: true });
  }

  #leave(): void {
    if (this.#talk.isRevealed) this.#move(() => this.#talk.ask(undefined));
    this.#closeInspector();
    this.#screen.leave();
  }

  /** Takes back one thing at a time. Says whether there was any. */
  #escape(): boolean {
    const [talk, screen] = [this.#talk, this.#screen];
    if (this.#session.inspecting) this.#closeInspector();
    else if (this.#view !== "slide") this.#show("slide");
    else if (talk.question && !talk.isOnlyQuestions) this.#move(() => talk.ask(undefined));
    else if (screen.leavesOnEscape) this.#leave();
    else if (screen.isEnlarged) this.#attempt(screen.shrink());
    else return false;
    return true;
  }

  #toggle(view: View): void {
    const wanted = this.#view === view ? "slide" : view;
    this.#closeInspector();
    this.#show(wanted);
  }

  #attempt(work: Promise<void>): void {
    work.catch((error) => this.#session.report(error));
  }

  #run(what: Press): boolean {
    if (!this.#blank.hidden) {
      this.#setBlank(false);
      if (what !== "start") return true;
    }
    if (what === "escape") return this.#escape();
    // Past either end of slides that a page embeds, the key is for the page's own deck.
    const isPastEnd =
      (what === "next" && !this.#hasNext) || (what === "previous" && !this.#hasPrevious);
    if (isPastEnd) return this.#screen.canLeave || this.#screen.isEnlarged;
    const talk = this.#talk;
    const actions: Record<typeof what, () => void> = {
      next: () => this.#next(),
      previous: () => this.#previous(),
      first: () => this.#goTo(0),
      last: () => this.#goTo(this.guide.sections.length - 1),
      blank: () => this.#setBlank(true),
      start: () => this.#attempt(this.#screen.enlarge()),
      fullScreen: () => this.#attempt(this.#screen.toggle()),
      leave: () => this.#leave(),
      text: () => this.#toggle("text"),
      controls: () => this.#toggle("controls"),
      picture: () => this.#toggle("picture"),
      help: () => this.#toggle("help"),
      question: () => talk.questions.length > 0 && this.#move(() => talk.ask(talk.nextQuestion)),
      reveal: () => this.#move(() => talk.reveal()),
      mistake: () => this.#switchMistake(),
      inspect: () => this.#press(".inspect"),
      play: () => this.#session.setPlaying(!this.#session.playing),
      reset: () => this.#press(".reset button"),
    };
    actions[what]();
    return true;
  }

  close(): void {
    this.#closing.abort();
    this.#slide.close();
    this.#screen.close();
    delete this.host.root.dataset.guided;
  }
}
