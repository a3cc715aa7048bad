/** A lesson's drag handles are real buttons, so Tab reaches them and the arrow keys move them. */

import { ARROWS, consume, cssColor, h, localPoint } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { HandleNote } from "../types.ts";
import { fill } from "../words/template.ts";

const PUSHES: Record<string, number> = { PageUp: 1, PageDown: -1 };

export class Handles {
  readonly element = h("div.handles");
  readonly #buttons = new Map<string, HTMLElement>();

  constructor(readonly session: Session) {}

  update(handles: HandleNote[]): void {
    const gone = new Map(this.#buttons);
    for (const handle of handles) {
      const id = `${handle.key} ${handle.index}`;
      const button = this.#buttons.get(id) ?? this.element.appendChild(this.#create(handle));
      this.#buttons.set(id, button);
      gone.delete(id);
      button.style.translate = `${handle.at[0]}px ${handle.at[1]}px`;
      button.style.color = cssColor(handle.color);
      button.toggleAttribute("data-lit", handle.lit);
    }
    for (const [id, button] of gone) {
      button.remove();
      this.#buttons.delete(id);
    }
  }

  #create({ key, index }: HandleNote): HTMLElement {
    const { session } = this;
    const name = fill(session.lesson.text.handles[key] ?? key, () => String(index));
    const button = h("button.handle", {
      type: "button",
      title: name,
      "aria-label": session.say("handle", { name }),
      "data-key": key,
    });
    let grabbed: { from: [number, number]; offset: [number, number]; pushed: number } | undefined;
    const move = () =>
      session.send((player) => grabbed && player.drag(...grabbed.offset, grabbed.pushed));

    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      button.focus({ preventScroll: true });
      grabbed = { from: localPoint(this.element, event), offset: [0, 0], pushed: 0 };
      session.send((player) => player.grab(key, index));
      move();
    });
    button.addEventListener("pointermove", (event) => {
      if (!grabbed) return;
      const [x, y] = localPoint(this.element, event);
      grabbed.offset = [x - grabbed.from[0], y - grabbed.from[1]];
      move();
    });
    button.addEventListener("lostpointercapture", () => {
      grabbed = undefined;
      session.send((player) => player.let_go());
    });
    const push = (event: WheelEvent) => {
      if (!grabbed) return;
      consume(event);
      grabbed.pushed -= Math.sign(event.deltaY);
      move();
    };
    button.addEventListener("wheel", push, { passive: false });
    button.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS || event.key in PUSHES)) return;
      consume(event);
      const [x, y] = ARROWS[event.key] ?? [0, 0];
      const stride = event.shiftKey ? 32 : 8;
      session.send((player) =>
        player.nudge(key, index, x * stride, y * stride, PUSHES[event.key] ?? 0),
      );
    });
    return button;
  }
}
