/** What is inside the element's shadow root, and how its parts are laid out. */

import type { FileDesk } from "../element/desk.ts";
import type { ShaderEdits } from "../element/edits.ts";
import { tagOf } from "../element/languages.ts";
import { unknownControls } from "../element/params.ts";
import type { Session } from "../element/session.ts";
import { english } from "../element/words.ts";
import controlStyles from "../styles/controls.css";
import elementStyles from "../styles/element.css";
import listStyles from "../styles/list-field.css";
import pictureStyles from "../styles/picture.css";
import proseStyles from "../styles/prose.css";
import tokenStyles from "../styles/tokens.css";
import { Controls } from "./controls.ts";
import { button, h, setOwnHtml } from "./dom.ts";
import { acceptDrops, fileRow } from "./file-row.ts";
import { Scope } from "./format.ts";
import { Formulas } from "./formulas.ts";
import { inspectorButton } from "./inspector-button.ts";
import { keepFromHost, touchPad } from "./keys.ts";
import { Notices } from "./notices.ts";
import { Picture } from "./picture.ts";
import { toolbar } from "./toolbar.ts";
import { watchVisibility } from "./visibility.ts";

/** A constructed sheet is shared by every element, and needs no `unsafe-inline`. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  [tokenStyles, elementStyles, pictureStyles, controlStyles, listStyles, proseStyles].join(""),
);

const LOADING_PATIENCE_MS = 300;

interface Listener {
  /** The element has come into view. */
  seen(): void;
  /** The reader has clicked a link to a lesson. */
  follow(link: string): void;
}

export class Shell {
  say = english;
  readonly notices = new Notices(() => this.say("dismiss"));
  readonly #stage = h("div.stage");
  readonly #bench = h("div.bench", {}, this.#stage);
  readonly #root = h("div.lab", { role: "group" }, this.#bench);
  #session: Session | undefined;
  /** Builds them on first use: a bare canvas has none. */
  #controls: (() => Controls) | undefined;
  #visible = false;
  #owesFocus = false;

  constructor(host: HTMLElement, listener: Listener) {
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);

    watchVisibility(this.#bench, (visible) => {
      this.#visible = visible;
      if (this.#session) this.#session.painter.visible = visible;
      if (visible) listener.seen();
    });
    this.#root.addEventListener("keydown", keepFromHost);
    const resizes = new ResizeObserver(() => this.#measure());
    try {
      // This box also changes when only the device's pixel ratio does. Safari lacks it.
      resizes.observe(this.#stage, { box: "device-pixel-content-box" });
    } catch {
      resizes.observe(this.#stage);
    }

    for (const type of ["pointerdown", "focusin"])
      this.#bench.addEventListener(type, () => this.#session?.painter.claim());
    this.#root.addEventListener("click", () => this.#watchFocus(), { capture: true });
    this.#root.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
      if (!link) return;
      event.preventDefault();
      listener.follow(link);
      this.#stage.scrollIntoView({ block: "nearest" });
    });
  }

  /** A button that goes away when it is pressed would leave the keyboard at the top of the page. */
  #watchFocus(): void {
    if (!this.#root.matches(":focus-within")) return;
    this.#owesFocus = true;
    setTimeout(() => this.#returnFocus());
  }

  #returnFocus(): void {
    const isLost = this.#owesFocus && document.activeElement === document.body;
    const screen = this.#stage.querySelector<HTMLElement>(".screen");
    if (isLost) screen?.focus({ preventScroll: true });
    this.#owesFocus = isLost && !screen;
  }

  configure(ui: string, theme: string | undefined, language: string): void {
    Object.assign(this.#root.dataset, { ui, theme: theme ?? "" });
    this.#root.lang = tagOf(language);
    this.notices.clear();
    // With no toolbar, nothing could close it.
    if (ui === "canvas" && this.#session?.inspecting)
      this.#root.querySelector<HTMLElement>(".inspect")?.click();
  }

  #measure(): void {
    const { width, height } = getComputedStyle(this.#stage);
    if (this.#stage.offsetWidth)
      this.#session?.painter.resize(Number.parseFloat(width), Number.parseFloat(height));
  }

  #showCover(cover: HTMLElement): void {
    this.#session = this.#controls = undefined;
    this.#bench.ondrop = (event) => event.preventDefault();
    this.#stage.replaceChildren(cover);
    this.#bench.replaceChildren(this.#stage);
    this.#root.replaceChildren(this.#bench);
  }

  showLoading(): void {
    const cover = h("p.cover.loading", { role: "status" });
    this.#showCover(cover);
    // On a quick connection the word would only flash, and setting it in type delays the lesson.
    setTimeout(() => cover.append(this.say("loading")), LOADING_PATIENCE_MS);
  }

  /** `suggestions` are lessons to offer in place of trying again. */
  showFault(message: string, suggestions: string[], retry: () => void): void {
    const links = suggestions.map((id) => h("a.button", { href: `#${id}` }, id));
    const ways = links.length > 0 ? links : [button(this.say("retry"), retry)];
    // The lesson's text is still worth reading without its picture.
    const text = this.#root.querySelector(".prose");
    this.#showCover(
      h("div.cover", { role: "alert" }, h("p", {}, message), h("div.row", {}, ...ways)),
    );
    if (text) this.#root.append(text);
  }

  show(session: Session, edits: ShaderEdits, desk: FileDesk): void {
    const picture = new Picture(session);
    this.#session = session;
    this.#root.ariaLabel = session.lesson.text.title;
    acceptDrops(this.#bench, desk);
    const prose = h("article.prose");
    setOwnHtml(prose, session.lesson.text.bodyHtml);

    this.#stage.replaceChildren(picture.element);
    const panels = h("div.panels");
    let controls: Controls | undefined;
    let formulas: Formulas | undefined;
    this.#controls = () => {
      if (!controls) {
        [controls, formulas] = [new Controls(session, fileRow(desk)), new Formulas(session)];
        panels.append(controls.element, formulas.element);
      }
      return controls;
    };
    const inspect = inspectorButton({ session, edits, panels, picture: picture.element });
    const tools = h(
      "div.tools",
      {},
      touchPad(session),
      toolbar(desk, this.#root, this.notices, inspect),
    );
    this.#bench.replaceChildren(this.#stage, tools, this.notices.element, panels);
    this.#root.replaceChildren(this.#bench, prose);

    session.on("frame", () => {
      const scope = new Scope(session);
      picture.update(scope);
      if (this.#root.dataset.ui !== "canvas") formulas?.update(scope);
    });
    session.painter.visible = this.#visible;
    this.#returnFocus();
  }

  /** Applies a link's `show`, and returns what is wrong with it. */
  showOnly(names: string | undefined): string[] {
    if (this.#root.dataset.ui !== "canvas") this.#controls?.().showOnly(names);
    this.#measure();
    return this.#session ? unknownControls(this.#session.lesson.schema, names, this.say) : [];
  }

  /** A progress bar that appears only if the work takes more than one slice. */
  progress(): { proceed(share: number): boolean; end(): void } {
    let cancelled = false;
    const bar = h("progress", { "aria-label": this.say("seeking") });
    const stop = () => {
      cancelled = true;
    };
    const cancel = button(this.say("cancel"), stop);
    const cover = h("div.cover", {}, h("p", {}, this.say("seeking")), bar, cancel);
    return {
      proceed: (share) => {
        if (!cover.parentNode) this.#stage.append(cover);
        bar.value = share;
        return !cancelled;
      },
      end: () => cover.remove(),
    };
  }
}
