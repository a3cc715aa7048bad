/** The canvas, with the labels, handles and messages that lie over it. */

import { ARROWS, consume, h, setText } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { Scope } from "../figure/scope.ts";
import type { Workspace } from "../work/workspace.ts";
import { Handles } from "./handles.ts";
import { listenToKeys } from "./keys.ts";
import { Labels } from "./labels.ts";
import { listenToPointer } from "./pointer.ts";
import { unsavedMark } from "./unsaved-mark.ts";

export class Picture {
  readonly element: HTMLElement;
  readonly #labels = new Labels();
  readonly #handles: Handles;
  readonly #message = h("p.message", { role: "status" });
  /** Whether nothing lies over it. */
  isBare = true;

  readonly #screen: HTMLElement;
  readonly session: Session;

  constructor(workspace: Workspace) {
    const { session } = workspace;
    this.session = session;
    const { picture, hint } = session.lesson.text;
    // The canvas is replaced when a context is, so its wrapper takes the focus and the events.
    const screen = h(
      "div.screen",
      { tabindex: 0, role: "application", "aria-label": `${picture} ${hint}` },
      session.painter.surface.canvas,
    );
    this.#screen = screen;
    listenToPointer(screen, session);
    listenToKeys(screen, session);
    this.#handles = new Handles(session);
    this.element = h(
      "div.picture",
      {},
      screen,
      this.#labels.element,
      this.#message,
      this.#handles.element,
      this.#viewBadge(),
      unsavedMark(workspace),
    );
  }

  /** After Play or Restart, the keys are meant for the lesson and not for the page. */
  takeKeysFrom(tools: HTMLElement): void {
    const focus = () => this.#screen.focus({ preventScroll: true });
    const { schema, text } = this.session.lesson;
    // Where the arrows only turn a camera, they stay the page's, as for turning a slide.
    const isPlayed = "left" in text.keys;
    tools.addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && schema.keys.length > 0 && (target as Element).closest(".time")) focus();
    });
    tools.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS) || !isPlayed) return;
      consume(event);
      focus();
      this.#screen.dispatchEvent(new KeyboardEvent("keydown", event));
    });
  }

  /** Says so while the canvas shows something other than the finished picture. */
  #viewBadge(): HTMLElement {
    const { session } = this;
    const badge = h("button.badge", { type: "button", title: session.say("view.reset") });
    badge.addEventListener("click", () => session.view({ view: undefined, draw: undefined }));
    let shown: string | undefined;
    session.on("change", () => {
      const { view, draw } = session.options;
      if (shown === `${view} ${draw}`) return;
      shown = `${view} ${draw}`;
      const words = [
        view && session.say(`view.${view}`),
        draw !== undefined && session.say("view.draw", { draw }),
      ].filter(Boolean);
      badge.hidden = words.length === 0;
      this.#labels.element.hidden = !badge.hidden;
      setText(badge, `${words.join(" · ")} ×`);
    });
    return badge;
  }

  update(scope: Scope): void {
    const wasBare = this.isBare;
    this.isBare = !this.session.hasOverlay;
    if (wasBare && this.isBare) return;
    const { notes } = this.session;
    this.#labels.update(notes, scope);
    this.#handles.update(notes.handles);
    setText(this.#message, scope.messages(notes));
  }
}
