/**
 * Puts the handout in the lesson's place for as long as the page is being printed. Nothing of it is
 * made before then, so a reader who never prints pays for no figure.
 */

import { adoptSheet } from "../dom/dom.ts";
import { breathe } from "../engine/breathe.ts";
import styles from "../styles/handout.css";
import type { Guide } from "../types.ts";
import type { GuideHost } from "../view/guide-host.ts";
import type { Say } from "../words/template.ts";
import { Handout } from "./handout.ts";
import { loadPictures, MARK, stillOf } from "./pictures.ts";
import { ownFigure, showsOwnWork, takePlates } from "./plates.ts";

/** A browser may lay the pages out again for each change in its dialog. The figures are large. */
const KEPT_MS = 60_000;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** The text's script and the slides' each have a copy of this file, and must find the same choices. */
const CHOICES = Symbol.for("framelab.handout");
const page = globalThis as { [CHOICES]?: { answers: boolean; light: boolean } };
page[CHOICES] ??= { answers: true, light: true };

/** They hold for every lesson until the page is left, and for the browser's own command too. */
export const choices = page[CHOICES];

export class Printing {
  #made: Handout | undefined;
  #shown: Handout | undefined;
  /** An author's own, by address. A hint's may never have been on the screen, and must not be late. */
  readonly #pictures: Map<string, HTMLImageElement>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `dress` adds to the listings what the text on the screen has. */
  constructor(
    private readonly host: GuideHost,
    private readonly guide: Guide,
    private readonly say: Say,
    private readonly dress: (text: HTMLElement) => void,
    signal: AbortSignal,
  ) {
    adoptSheet(host.root, sheet);
    this.#pictures = loadPictures(guide);
    const media = matchMedia("print");
    const follow = () => (media.matches ? this.#show() : this.#hide());
    addEventListener("beforeprint", () => this.#show(), { signal });
    addEventListener("afterprint", follow, { signal });
    media.addEventListener("change", follow, { signal });
    signal.addEventListener("abort", () => this.#hide());
    if (media.matches) this.#show();
  }

  get #element(): Element {
    return (this.host.root.getRootNode() as ShadowRoot).host;
  }

  /** Draws the figures while the page stays alive. `progress` hears the share done. */
  async prepare(progress: (share: number) => void, stop: AbortSignal): Promise<void> {
    if (this.#ready) return;
    const handout = this.#begin();
    const count = handout.awaited.length;
    await this.#draw(handout, async () => {
      progress(1 - handout.awaited.length / count);
      await breathe();
      stop.throwIfAborted();
    });
    this.#forgetLater();
  }

  get #ready(): Handout | undefined {
    const made = this.#made;
    return made?.isLight === choices.light && made.awaited.length === 0 ? made : undefined;
  }

  #begin(): Handout {
    const { lesson } = this.host.workspace.session;
    // Only the front page's address leads to the lesson.
    const hasAddress =
      this.#element.hasAttribute("follows-reader") && location.origin.startsWith("http");
    const address = hasAddress
      ? `${location.origin}${location.pathname}#${lesson.schema.id}`
      : undefined;
    const handout = new Handout(this.guide, lesson, this.say, address, choices.light);
    handout.element.lang = this.host.root.lang;
    this.dress(handout.element);
    for (const button of handout.element.querySelectorAll("button")) button.remove();
    for (const mark of handout.element.querySelectorAll(MARK))
      mark.replaceWith(stillOf(mark, this.#pictures));
    this.#made = handout;
    return handout;
  }

  #draw(handout: Handout, pause?: () => Promise<void>): Promise<void> {
    const taken = handout.place.bind(handout);
    return takePlates(this.host, handout.awaited, handout.isLight, { taken, pause });
  }

  #show(): void {
    const { root, workspace } = this.host;
    const hasText = root.dataset.ui === "full" || root.dataset.guided === "slides";
    const isWhole = hasText && !root.hasAttribute("data-alone");
    if (this.#shown || !isWhole || !root.isConnected) return;
    clearTimeout(this.#timer);
    const handout = this.#ready ?? this.#begin();
    this.#shown = handout;
    if (handout.answers) handout.answers.hidden = !choices.answers;
    root.after(handout.element);
    this.#element.toggleAttribute("data-handout", true);
    if (handout.awaited.length > 0)
      this.#draw(handout).catch((error) =>
        handout.fail(this.host.messageOf(error, workspace.session.say)),
      );
    const hasOwn = showsOwnWork(this.host);
    handout.showOwn(hasOwn ? ownFigure(workspace.session, choices.light) : undefined);
  }

  #hide(): void {
    if (!this.#shown) return;
    this.#shown.element.remove();
    this.#shown = undefined;
    this.#element.removeAttribute("data-handout");
    this.#forgetLater();
  }

  #forgetLater(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#made = undefined;
    }, KEPT_MS);
  }
}
