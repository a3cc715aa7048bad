/** The front page is written in English. For another language its words are replaced. */

import { fetchFile } from "../downloads/origin.ts";
import type { Words } from "../types.ts";
import { tagOf } from "../words/languages.ts";
import { type Say, sayIn } from "../words/template.ts";

/** The build leaves the few English sentences that the script needs in the page. */
export let say: Say = sayIn(JSON.parse(document.body.dataset.words ?? "{}"));
export let language = "en";
let wanted = "en";

/** Says whether the page has changed. If the words cannot be had, it stays as it is. */
export async function translatePage(to: string): Promise<boolean> {
  wanted = to;
  if (to === language) return false;
  const words: Words | undefined = await fetchFile(`words/${to}/site.json`)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!words || wanted !== to) return false;
  language = to;
  say = sayIn(words);
  document.documentElement.lang = tagOf(to);
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
    const { say: key = "", into } = element.dataset;
    if (!into) element.textContent = say(key);
    for (const attribute of into?.split(" ") ?? []) element.setAttribute(attribute, say(key));
  }
  return true;
}
