/** The keyboard, and buttons that stand in for it on a touch screen. */

import { consume, h, icon } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";

/** By position, so that WASD is the same four keys on every layout. */
const BY_CODE: Record<string, string> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
  Space: "space",
  Enter: "enter",
  NumpadEnter: "enter",
};
const BY_CHARACTER: Record<string, string> = { "+": "plus", "=": "plus", "-": "minus" };

function nameOf(event: KeyboardEvent): string | undefined {
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return BY_CHARACTER[event.key] ?? BY_CODE[event.code];
  // On a layout with no Latin letters, such as Russian, shortcuts go by the key's place.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letter.toLowerCase()];
}

export function listenToKeys(screen: HTMLElement, session: Session): void {
  /** By the physical key, since a modifier may change its name before it comes up. */
  const held = new Map<string, string>();
  const release = (code: string) => {
    const name = held.get(code);
    held.delete(code);
    if (name && ![...held.values()].includes(name))
      session.send((player) => player.key(name, false));
  };
  screen.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (!name || !session.lesson.schema.keys.includes(name)) return;
    consume(event);
    held.set(event.code, name);
    session.send((player) => player.key(name, true));
  });
  screen.addEventListener("keyup", (event) => release(event.code));
  screen.addEventListener("blur", () => [...held.keys()].forEach(release));
}

/** A key that works one of our inputs must not also turn the host's page or slide. */
export function keepFromHost(event: KeyboardEvent): void {
  const within = (selector: string) => (event.target as Element).closest(selector);
  const presses = (event.key === " " || event.key === "Enter") && within("button, a");
  const typing =
    event.key !== "Escape" && within(".panels, .exercise, input, select, textarea, .math");
  if (presses || typing || within("dialog")) event.stopPropagation();
}

const PAD_ICONS: Record<string, string> = {
  left: "M15 5l-7 7 7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  right: "M9 5l7 7-7 7",
};

/** A lesson gets a button for each key that its text names under `keys`. */
export function touchPad(session: Session): HTMLElement | undefined {
  const buttons = Object.entries(session.lesson.text.keys).map(([name, label]) => {
    const set = (down: boolean) => session.send((player) => player.key(name, down));
    const path = PAD_ICONS[name];
    const button = h(
      "button.button",
      { type: "button", "aria-label": label, "data-key": name },
      path ? icon(path) : label,
    );
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      set(true);
    });
    button.addEventListener("lostpointercapture", () => set(false));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A click that no pointer made comes from the keyboard or a screen reader.
    button.addEventListener("click", (event) => event.detail || [true, false].forEach(set));
    return button;
  });
  return buttons.length > 0
    ? h("div.pad", { role: "group", "aria-label": session.say("pad") }, ...buttons)
    : undefined;
}
