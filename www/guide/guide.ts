/** `guide.js`: the lesson's text beside its picture. The section being read sets the picture's state. */

import { adoptSheet, button, h, setOwnHtml } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import { hasState, sectionOf } from "../links/sections.ts";
import { printButton } from "../paper/print-button.ts";
import { Printing } from "../paper/printing.ts";
import { markRead } from "../progress/progress.ts";
import layoutStyles from "../styles/guide.css";
import textStyles from "../styles/guide-text.css";
import foldStyles from "../styles/hand-in-fold.css";
import type { Guide, ParamTexts, Section, SectionState, Words } from "../types.ts";
import type { GuideHost, GuideView } from "../view/guide-host.ts";
import { type Say, sayIn } from "../words/template.ts";
import { ending, lessonsLine } from "./ending.ts";
import { openTermsInPlace } from "./glossary.ts";
import { Layout } from "./layout.ts";
import { dressListings } from "./listings.ts";
import { Pointing } from "./pointing.ts";
import { presentButton } from "./present-button.ts";
import { Scrolling } from "./scrolling.ts";
import { type Visit, visitOf } from "./visit.ts";

/** A section that is only scrolled past does not count as read. */
const READ_AFTER_MS = 2000;

const sheet = new CSSStyleSheet();
sheet.replaceSync(layoutStyles + textStyles + foldStyles);

/** A section on the page. */
interface Page {
  section: Section;
  element: HTMLElement;
  heading: HTMLElement;
  /** Where the controls go on a phone. */
  slot: HTMLElement;
  step: HTMLElement;
}

export default (host: GuideHost, guide: Guide, words: Words): GuideView =>
  new GuidedLesson(host, guide, sayIn(words));

class GuidedLesson implements GuideView {
  readonly #session: Session;
  readonly #pages: Page[];
  readonly #visit: Visit;
  readonly #layout: Layout;
  readonly #scrolling: Scrolling;
  readonly #pointing: Pointing;
  readonly #allControls: HTMLElement;
  readonly #place = h("span.place", { "aria-hidden": "true" });
  readonly #closing = new AbortController();
  #current: Page | undefined;
  #readTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: GuideHost,
    private readonly guide: Guide,
    private readonly say: Say,
  ) {
    const { root, workspace } = host;
    const { signal } = this.#closing;
    const session = workspace.session;
    this.#session = session;
    this.#visit = visitOf(workspace, guide.sections);
    this.#pages = guide.sections.map((section, index) => this.#createPage(section, index + 1));

    const dress = (text: HTMLElement) => dressListings(text, session.lesson.text.params, say);
    const print = printButton(host, new Printing(host, guide, say, dress, signal), say);
    const steps = this.#pages.map(({ step }) => step);
    const article = h(
      "article.prose",
      {},
      lessonsLine(say("guide.before"), guide.before),
      ...this.#pages.map(({ element }) => element),
      ending(guide, workspace, say),
    );
    const element = h(
      "div.guide",
      {},
      h("p.hint", {}, session.lesson.text.hint),
      h(
        "nav.steps",
        { "aria-label": say("guide.sections") },
        ...steps,
        this.#place,
        h("div.ways", {}, presentButton(host, say), print),
      ),
      article,
    );
    dress(article);
    openTermsInPlace(article, guide.terms);

    this.#allControls = button("", () => {
      this.#visit.showsAll = !this.#visit.showsAll;
      this.#showPanels();
    });
    this.#allControls.classList.add("all-controls");
    host.controls.prepend(this.#allControls);
    host.controls.tabIndex = -1;
    // A file that misses the picture would otherwise open in the page's place.
    for (const handler of ["ondragover", "ondragleave", "ondrop"] as const)
      element[handler] = (event: DragEvent) => host.bench[handler]?.(event);
    adoptSheet(root, sheet);
    root.append(element);

    this.#pointing = new Pointing(host, signal);
    for (const { section, element } of this.#pages) this.#pointing.offer(element, section.colors);
    this.#scrolling = new Scrolling(
      host,
      this.#pages.map(({ element }) => element),
      (index) => this.#moveTo(this.#pages[index]),
      signal,
    );
    this.#layout = new Layout(host, (isGuided) => this.#keepInView(isGuided), signal);
  }

  #createPage(section: Section, number: number): Page {
    const { say } = this;
    const heading = h("h2", { tabindex: -1 }, h("span.count", {}, String(number)), section.title);
    const body = h("div.body");
    setOwnHtml(body, section.html);
    const toControls = button(say("guide.toControls"), () => this.host.controls.focus());
    const slot = h("div.slot", {}, toControls);
    const element = h("section", { "data-section": section.id }, heading, body, slot);
    const name = say("guide.step", { number, title: section.title });
    const step = h(
      "button.step",
      { type: "button", title: name, "aria-label": name },
      String(number),
    );
    const page = { section, element, heading, slot, step };
    step.addEventListener("click", () => {
      heading.focus({ preventScroll: true });
      this.#moveTo(page, true);
      this.#scrolling.jumpTo(element, "smooth");
    });
    for (const type of ["focusin", "click", "keydown"])
      element.addEventListener(type, (event) => this.#used(page, event), { capture: true });
    return page;
  }

  /** The picture follows what the reader works in: an exercise, or the text around it. */
  #used(page: Page, { target, type }: Event): void {
    const within = (selector: string) => (target as Element).closest<HTMLElement>(selector);
    if (type === "click") this.#scrolling.excuse();
    const place = within("[data-exercise]");
    const id = place?.dataset.exercise;
    if (id === undefined) {
      if (type !== "keydown") this.#moveTo(page, Boolean(within(".body")));
      return;
    }
    // One that is not begun is only read, or tabbed past, until its button is pressed.
    const isBegun = place?.querySelector(".actions") || (type === "click" && within("button"));
    if (isBegun && id !== this.#session.section?.exercise) this.enterExercise(id);
  }

  enterExercise(id: string, state?: SectionState, params?: ParamTexts): void {
    const section = sectionOf(this.guide, id, state);
    const page = this.#pages.find((page) => page.section.id === section?.id);
    if (!section || !page) return;
    this.#visit.moveTo(section, params);
    this.host.resetsTo(section.params);
    this.#scrolling.holdStill(this.#exercise ?? page.element, () => this.#show(page));
  }

  /** The place of the one that the picture is about. */
  get #exercise(): HTMLElement | undefined {
    const places = this.host.root.querySelectorAll<HTMLElement>("[data-exercise]");
    return [...places].find(({ dataset }) => dataset.exercise === this.#session.section?.exercise);
  }

  /** That exercise is all that shows of the text. */
  get #isAlone(): boolean {
    return this.host.root.hasAttribute("data-alone");
  }

  followLink(): void {
    const { section } = this.#session;
    const page = this.#pages.find((page) => page.section.id === section?.id) ?? this.#pages[0];
    const before = this.#current;
    const exercise = this.#exercise;
    this.host.root.querySelector(".linked")?.classList.remove("linked");
    exercise?.classList.add("linked");
    if (!exercise) this.host.root.removeAttribute("data-alone");
    this.#show(page);
    if (page && !this.#isAlone && (exercise || page !== (before ?? this.#pages[0])))
      this.#scrolling.jumpTo(exercise ?? page.element, "instant");
  }

  /** For the reader, who has scrolled to a section or pressed something in it. */
  #moveTo(page: Page | undefined, leavesExercise = false): void {
    // A link that names no section sets no state, though a course's first section may have one.
    const isUnset = !this.#session.section && page && hasState(page.section);
    const isThere = page === this.#current && !(leavesExercise && (this.#exercise || isUnset));
    // While the inspector is open, or the lesson has failed, the text leaves the picture alone.
    if (!page || isThere || this.#isAlone || !this.host.root.dataset.guided) return;
    this.#visit.moveTo(page.section);
    this.host.resetsTo(page.section.params);
    this.#scrolling.holdStill(page.element, () => this.#show(page));
  }

  #show(page: Page | undefined): void {
    if (page !== this.#current) this.#pointing.clear();
    this.#current = page;
    for (const other of this.#pages) {
      other.element.classList.toggle("current", other === page);
      other.step.ariaCurrent = other === page ? "step" : null;
    }
    this.#place.textContent = page?.section.title ?? "";
    this.#showPanels();
    this.#layout.arrange(this.#exercise?.querySelector<HTMLElement>(".slot") ?? page?.slot);
    clearTimeout(this.#readTimer);
    if (page) this.#readTimer = setTimeout(() => this.#markRead(page.section), READ_AFTER_MS);
  }

  #showPanels(): void {
    const { section, options } = this.#session;
    const { showsAll } = this.#visit;
    const isNarrowed = Boolean(section?.show ?? section?.formulas);
    this.#allControls.hidden = !isNarrowed || options.show !== undefined;
    this.#allControls.textContent = this.say(showsAll ? "guide.fewControls" : "guide.allControls");
    this.host.showPanels(showsAll ? undefined : section);
    const shown = showsAll ? undefined : section?.show;
    this.host.controls.classList.toggle("no-actions", shown?.includes("actions") === false);
    const isLast = this.#current === this.#pages.at(-1);
    this.host.panels.classList.toggle("crowded", !isLast && (showsAll || !section?.show));
  }

  /** The inspector takes the whole width, which moves both the picture and the text. */
  #keepInView(isGuided: boolean): void {
    const isPastFirst = !this.#isAlone && this.#current && this.#current !== this.#pages[0];
    if (!isGuided) this.host.bench.scrollIntoView({ block: "nearest" });
    else if (this.#current && isPastFirst)
      this.#scrolling.jumpTo(this.#exercise ?? this.#current.element, "instant");
  }

  #markRead({ id }: Section): void {
    const { root, workspace } = this.host;
    // An embed with a store of its own is apart from the course.
    if (workspace.store.name || this.#isAlone || !root.isConnected || !root.dataset.guided) return;
    const all = this.#pages.map(({ section }) => section.id);
    markRead(this.#session.lesson.schema.id, id, all);
  }

  close(): void {
    clearTimeout(this.#readTimer);
    this.#closing.abort();
    this.#layout.close();
  }
}
