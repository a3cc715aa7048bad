/** What the page adds to each listing: Copy, and a diff's key. */

import { h } from "../dom/dom.ts";
import type { Words } from "../types.ts";
import type { Say } from "../words/template.ts";

const CONFIRMATION_MS = 2500;

/** `params` has the name of each pitfall's switch. */
export function dressListings(article: HTMLElement, params: Words, say: Say): void {
  for (const listing of article.querySelectorAll<HTMLElement>(".listing")) {
    const { copy, pitfall } = listing.dataset;
    const code = listing.querySelector("code") as HTMLElement;
    const label = say(pitfall ? "guide.copyRight" : "guide.copy");
    const button = h("button.copy", { type: "button", "aria-live": "polite" }, label);
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(copy ?? code.textContent ?? "");
        button.textContent = say("guide.copied");
      } catch {
        getSelection()?.selectAllChildren(code);
        button.textContent = say("guide.notCopied");
      }
      setTimeout(() => button.replaceChildren(label), CONFIRMATION_MS);
    });
    listing.firstElementChild?.append(button);
    if (!pitfall) continue;
    const [right, wrong] = [say("guide.right"), say("guide.wrong", { name: params[pitfall] })];
    code.parentElement?.after(h("p.key", {}, h("del", {}, right), h("ins", {}, wrong)));
  }
}
