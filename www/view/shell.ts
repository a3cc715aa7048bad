/** What is inside the element's shadow root, and how its parts are laid out. */

import { button, h } from "../dom/dom.ts";
import { Notices } from "../dom/notices.ts";
import type { Session } from "../engine/session.ts";
import { Scope } from "../figure/scope.ts";
import type { Options } from "../links/link.ts";
import { unknownControls } from "../links/params.ts";
import controlStyles from "../styles/controls.css";
import elementStyles from "../styles/element.css";
import listStyles from "../styles/list-field.css";
import mathsStyles from "../styles/maths.css";
import noticeStyles from "../styles/notices.css";
import pictureStyles from "../styles/picture.css";
import printStyles from "../styles/print.css";
import proseStyles from "../styles/prose.css";
import tokenStyles from "../styles/tokens.css";
import type { ParamTexts, SectionState } from "../types.ts";
import { tagOf } from "../words/languages.ts";
import { english, messageOf } from "../words/words.ts";
import type { Workspace } from "../work/workspace.ts";
import { Controls } from "./controls.ts";
import { type FaultView, faultCover, loadingCover } from "./covers.ts";
import { acceptDrops } from "./file-row.ts";
import { Formulas } from "./formulas.ts";
import type { GuideScript, GuideView } from "./guide-host.ts";
import { inspectorButton, offerEditor } from "./inspector-button.ts";
import { keepFromHost, touchPad } from "./keys.ts";
import { Picture } from "./picture.ts";
import type { PracticeScript, PracticeView } from "./practice-host.ts";
import { Printout } from "./printout.ts";
import { toolbar } from "./toolbar.ts";
import { watchVisibility } from "./visibility.ts";

/** A constructed sheet is shared by every element, and needs no `unsafe-inline`. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  tokenStyles +
    elementStyles +
    noticeStyles +
    pictureStyles +
    controlStyles +
    listStyles +
    proseStyles +
    mathsStyles +
    printStyles,
);

interface Listener {
  /** The element has come into view. */
  seen(): void;
  /** The reader has clicked a link to a lesson. */
  follow(link: string): void;
}

export class Shell {
  say = english;
  readonly notices = new Notices(() => this.say("dismiss"));
  practice: PracticeView | undefined;
  readonly #stage = h("div.stage");
  readonly #bench = h("div.bench", {}, this.#stage);
  readonly #root = h("div.lab", { role: "group" }, this.#bench);
  readonly #printout: Printout;
  #session: Session | undefined;
  /** Builds them on first use: a bare canvas has none. */
  #panels: (() => { controls: Controls; formulas: Formulas }) | undefined;
  /** Lays the lesson out beside its text, the first time that it is asked to. */
  #mountGuide: ((script: GuideScript) => void) | undefined;
  #guide: GuideView | undefined;
  #startingParams: ParamTexts | undefined;
  #visible = false;
  #owesFocus = false;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  constructor(host: HTMLElement, listener: Listener) {
    const shadow = host.attachShadow({ mode: "open" });
    this.#printout = new Printout(host, () => this.#session, listener.seen);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#printout.element, this.#root);

    watchVisibility(this.#bench, (visible) => {
      this.#visible = visible;
      if (this.#session) this.#session.painter.visible = visible;
      if (visible) listener.seen();
      else this.#printout.prepare();
    });
    this.#root.addEventListener("keydown", keepFromHost);

    for (const type of ["pointerdown", "focusin"])
      this.#bench.addEventListener(type, () => this.#session?.painter.claim());
    this.#root.addEventListener("click", () => this.#watchFocus(), { capture: true });
    this.#root.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
      if (!link) return;
      event.preventDefault();
      listener.follow(link);
      if (!this.#root.dataset.guided) this.#stage.scrollIntoView({ block: "nearest" });
    });
  }

  get presents(): boolean {
    return this.#root.dataset.ui === "present";
  }

  setConnected(connected: boolean): void {
    this.#printout.setConnected(connected);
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

  /** `isAlone` hides all of the text but the link's exercise. */
  configure({ ui, theme = "", hide = "", show }: Options, language: string, isAlone = false): void {
    // A link that shows no control at all has no use for their buttons either.
    const hidden = [...hide.split(","), show?.trim() === "" ? "buttons" : ""].join(" ");
    Object.assign(this.#root.dataset, { ui, theme, hide: hidden });
    this.#root.toggleAttribute("data-alone", isAlone);
    this.#root.lang = tagOf(language);
    this.notices.clear();
    // With no toolbar, nothing could close it.
    if ((ui === "canvas" || hide.includes("toolbar")) && this.#session?.inspecting)
      this.#root.querySelector<HTMLElement>(".inspect")?.click();
  }

  /** What "Reset the controls" goes back to, if not the defaults. */
  resetsTo(params: ParamTexts | undefined): void {
    this.#startingParams = params;
  }

  /** Now, and again before the next frame, since the rest of the lesson may yet move the picture. */
  #watchSize(): void {
    this.#measure();
    this.#resizes.disconnect();
    try {
      // This box also changes when only the device's pixel ratio does. Safari lacks it.
      this.#resizes.observe(this.#stage, { box: "device-pixel-content-box" });
    } catch {
      this.#resizes.observe(this.#stage);
    }
  }

  #measure(): void {
    const { width, height } = getComputedStyle(this.#stage);
    if (this.#stage.offsetWidth)
      this.#session?.painter.resize(Number.parseFloat(width), Number.parseFloat(height));
  }

  #showCover(cover: HTMLElement): void {
    this.#guide?.close();
    this.practice?.close();
    this.practice = undefined;
    this.#session = this.#panels = this.#mountGuide = this.#guide = undefined;
    this.#bench.ondrop = (event) => event.preventDefault();
    this.#bench.ondragover = this.#bench.ondragleave = null;
    this.#stage.replaceChildren(cover);
    this.#bench.replaceChildren(this.#stage);
    this.#root.replaceChildren(this.#bench);
  }

  showLoading(retry: () => void, cancel: () => void): void {
    this.#showCover(loadingCover((key) => this.say(key), retry, cancel));
  }

  showFault(fault: FaultView, retry: () => void): void {
    // The lesson's text is still worth reading without its picture.
    const text = this.#root.querySelector(".guide");
    this.#showCover(faultCover(this.say, fault, retry));
    if (text) this.#root.append(text);
  }

  show(workspace: Workspace): void {
    const { session, fileManager } = workspace;
    const picture = new Picture(workspace);
    this.#session = session;
    this.#printout.prepare();
    this.#root.ariaLabel = session.lesson.text.title;
    acceptDrops(this.#bench, fileManager);

    this.#stage.replaceChildren(picture.element);
    const panels = h("div.panels");
    const surroundings = { workspace, panels, picture: picture.element };
    let built: { controls: Controls; formulas: Formulas } | undefined;
    const build = () => {
      if (!built) {
        const controls = new Controls(workspace, () => this.#startingParams);
        built = { controls, formulas: new Formulas(workspace) };
        panels.append(controls.element, built.formulas.element);
        offerEditor(surroundings, this.#root);
      }
      return built;
    };
    this.#panels = build;
    this.#mountGuide = (script) => {
      this.#guide ??= script({
        workspace,
        root: this.#root,
        bench: this.#bench,
        panels,
        controls: build().controls.element,
        showPanels: (section) => this.#showPanels(session.options.show, section),
        resetsTo: (params) => this.resetsTo(params),
        Formulas,
        messageOf,
      });
    };
    const inspect = inspectorButton(surroundings);
    const tools = h("div.tools", {}, touchPad(session), toolbar(workspace, this.#root, inspect));
    picture.takeKeysFrom(tools);
    this.#bench.replaceChildren(this.#stage, tools, this.notices.element, panels);
    this.#root.replaceChildren(this.#bench);

    let before = session.params;
    session.on("change", () => {
      if (before === session.params) return;
      for (const name in before)
        if (before[name] !== session.params[name]) this.notices.drop(`param.${name}`);
      before = session.params;
    });
    session.on("frame", () => {
      if (!session.hasOverlay && picture.isBare && !built) return;
      const scope = new Scope(session);
      picture.update(scope);
      if (this.#root.dataset.ui !== "canvas") built?.formulas.update(scope);
    });
    session.painter.visible = this.#visible;
    this.#returnFocus();
  }

  showText(script: GuideScript): void {
    this.#mountGuide?.(script);
  }

  practise(script: PracticeScript, workspace: Workspace): PracticeView {
    this.practice ??= script({
      workspace,
      root: this.#root,
      enter: (...move) => this.#guide?.enterExercise(...move),
    });
    return this.practice;
  }

  #showPanels(names: string | undefined, section: SectionState | undefined): void {
    const session = this.#session;
    if (!session || !this.#panels || this.#root.dataset.ui === "canvas") return;
    const { controls, formulas } = this.#panels();
    controls.showOnly(names ?? section?.show?.join());
    formulas.showOnly(section?.formulas);
    // The formulas follow with the next frame, and this calls for one.
    session.view({});
  }

  /** Applies a link's `show` and its section, and returns what is wrong with them. */
  showOnly(names: string | undefined): string[] {
    if (this.#guide) this.#guide.followLink();
    else this.#showPanels(names, this.#session?.section);
    this.#watchSize();
    const session = this.#session;
    // Uniforms have no controls until their shader has been agreed to.
    if (!session || (session.declares && session.options.shader)) return [];
    return unknownControls(session.lesson.schema, names, this.say);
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
