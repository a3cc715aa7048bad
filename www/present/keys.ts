/** The keys of a clicker and of a lecturer, and when they are left to what has the focus. */

import { consume } from "../dom/dom.ts";

const COMMANDS = {
  next: ["PageDown", "ArrowRight", "ArrowDown", " "],
  previous: ["PageUp", "ArrowLeft", "ArrowUp"],
  first: ["Home"],
  last: ["End"],
  blank: ["b", "."],
  start: ["F5"],
  escape: ["Escape"],
  fullScreen: ["f"],
  text: ["t"],
  controls: ["c"],
  picture: ["p"],
  question: ["q"],
  mistake: ["m"],
  inspect: ["i"],
  play: ["k"],
  reset: ["r"],
  help: ["?", "h"],
};
export type Command = keyof typeof COMMANDS;

const MOVES = /^(Arrow.*|Home|End)$/;
const TYPED_IN =
  "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=color])";
const TAKES_ARROWS = "input, select, .handle, .screen, [data-scrolls], .inspector *";
const TAKES_SPACE = "button, input, select, summary, .screen";

export interface Keyed {
  slide: HTMLElement;
  /** The picture is a game, or something else that the arrows steer. */
  isPlayed: boolean;
  /** Whether a key that was pressed outside the slides is meant for them. */
  takesAll(): boolean;
  /** Says whether it had a use for it. */
  run(command: Command): boolean;
}

function commandOf({ key, code, shiftKey }: KeyboardEvent): Command | undefined {
  // With Shift, Page Up and Page Down still push a handle.
  if (shiftKey && key.startsWith("Page")) return undefined;
  if (shiftKey && key === " ") return "previous";
  // On a layout with no Latin letters, and from a clicker, a key goes by its place.
  const byPlace = code === "Period" ? "." : /^[^ -~]$/.test(key) ? code.replace("Key", "") : key;
  const name = byPlace.length === 1 ? byPlace.toLowerCase() : byPlace;
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].includes(name));
}

export function listenToKeys(deck: HTMLElement, keyed: Keyed, signal: AbortSignal): void {
  /** A slider that was only dragged must not keep the arrows of a clicker. One that Tab reached may. */
  let cameByTab = false;
  const notePointer = () => {
    cameByTab = false;
  };
  const isPlaying = (target: Element) => keyed.isPlayed && target.matches(".screen");

  function belongsTo(target: Element, { key, code }: KeyboardEvent): boolean {
    if (/^(Page.*|F5|Escape)$/.test(key)) return false;
    if (target.closest(TYPED_IN)) return true;
    if (isPlaying(target)) return /^(Arrow.*|Space|Key[WASD])$/.test(code);
    if (target.matches(".picker") && key.startsWith("Arrow")) return true;
    if (!cameByTab) return false;
    if (MOVES.test(key)) return target.matches(TAKES_ARROWS);
    return target.matches(key === " " ? TAKES_SPACE : "select");
  }

  function hear(event: KeyboardEvent): void {
    if (event.key === "Tab") cameByTab = true;
    const path = event.composedPath();
    const target = path[0] as Element;
    const isInside = path.includes(deck);
    const isOurs = isInside || keyed.takesAll();
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const command = commandOf(event);
    if (!command || belongsTo(target, event) || target.closest("dialog")) return;
    const isHeldDown = event.repeat && command !== "next" && command !== "previous";
    const takesKeysBack = command === "escape" && (target.closest(TYPED_IN) || isPlaying(target));
    // First, so that a number which is half typed goes to its own slide.
    if (!(cameByTab && target.closest(".bar"))) keyed.slide.focus({ preventScroll: true });
    if (isHeldDown || takesKeysBack || keyed.run(command)) consume(event);
  }

  // Captured at the window, ahead of the lesson, its controls and the host's own deck.
  addEventListener("keydown", hear, { capture: true, signal });
  addEventListener("pointerdown", notePointer, { capture: true, signal });
}
