/** What stands in the picture's place while there is none. */

import { button, h } from "../dom/dom.ts";
import type { Say } from "../words/template.ts";

/** On a quick connection the word would only flash, and setting it in type delays the lesson. */
const WORD_AFTER_MS = 300;
const BUTTONS_AFTER_MS = 3000;

export function loadingCover(say: Say, retry: () => void, cancel: () => void): HTMLElement {
  const cover = h("div.cover.loading", { role: "status" });
  const ways = () => [button(say("retry"), () => retry()), button(say("download.cancel"), cancel)];
  setTimeout(() => cover.append(h("p", {}, say("loading"))), WORD_AFTER_MS);
  setTimeout(() => cover.append(h("div.row", {}, ...ways())), BUTTONS_AFTER_MS);
  return cover;
}

export interface FaultView {
  message: string;
  /** Lessons to offer in place of trying again. */
  suggestions: string[];
  /** The page may be older than the files on the server. */
  mayBeOutdated: boolean;
}

export function faultCover(say: Say, fault: FaultView, retry: () => void): HTMLElement {
  const links = fault.suggestions.map((id) => h("a.button", { href: `#${id}` }, id));
  const reload = fault.mayBeOutdated && button(say("reload"), () => location.reload());
  const ways = links.length > 0 ? links : [reload, button(say("retry"), retry)];
  return h("div.cover", { role: "alert" }, h("p", {}, fault.message), h("div.row", {}, ...ways));
}
