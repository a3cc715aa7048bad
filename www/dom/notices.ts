/** Short messages that do not stop the lesson. */

import { h, icon } from "./dom.ts";

const MOST_SHOWN = 8;

type Extra = HTMLElement | false | undefined;

export class Notices {
  constructor(private readonly dismiss: () => string) {}

  readonly #list = h("div.notices", { role: "status" });
  /** It covers the lesson, and the list slides within it to stay on screen. */
  readonly element = h("div.notice-track", {}, this.#list);

  /** Returns the notice, for the caller to remove once it is out of date. */
  add(message: string, ...extras: Extra[]): HTMLElement {
    const close = h(
      "button.icon",
      { type: "button", "aria-label": this.dismiss() },
      icon("M6 6l12 12M18 6 6 18"),
    );
    const notice = h("div.notice", {}, h("p", {}, message), ...extras, close);
    close.addEventListener("click", () => notice.remove());
    const shown = [...this.#list.children];
    const twin = shown.find((other) => other.firstChild?.textContent === message);
    (twin ?? shown.at(-MOST_SHOWN))?.remove();
    this.#list.append(notice);
    // A frame that is taller than the screen is scrolled by its host, which the list cannot follow.
    if (parent !== window && this.element.parentElement?.matches(":focus-within"))
      notice.scrollIntoView({ block: "nearest" });
    return notice;
  }

  /** In place of the last on this topic. */
  show(topic: string | undefined, message: string, ...extras: Extra[]): HTMLElement {
    if (topic) this.drop(topic);
    const notice = this.add(message, ...extras);
    if (topic) notice.dataset.topic = topic;
    return notice;
  }

  /** Also drops the topics under it: `file` drops `file.notes`. */
  drop(topic: string): void {
    for (const notice of [...this.#list.children] as HTMLElement[])
      if (`${notice.dataset.topic}.`.startsWith(`${topic}.`)) notice.remove();
  }

  clear(): void {
    this.#list.replaceChildren();
  }
}
