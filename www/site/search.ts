/** The front page's search. The lessons' texts are fetched when it is first used. */

import { fetchFile } from "../downloads/origin.ts";
import type { Words } from "../types.ts";
import { byId, cards } from "./contents.ts";
import { language, say } from "./language.ts";
import { plain, score } from "./ranking.ts";

/** By language, each lesson's whole text. Until it comes, the cards' own words are searched. */
const texts = new Map<string, Words>();
const fetching = new Map<string, Promise<unknown>>();

function fetchTexts(): Promise<unknown> {
  const wanted = language;
  const fetched =
    fetching.get(wanted) ??
    fetchFile(`words/${wanted}/search.json`)
      .then((response) => response.json() as Promise<Words>)
      .then((all) => Object.entries(all).map(([id, text]) => [id, plain(text)]))
      .then((all) => texts.set(wanted, Object.fromEntries(all)))
      .catch(() => fetching.delete(wanted));
  fetching.set(wanted, fetched);
  return fetched;
}

export function listenToSearch(): void {
  const [search, results] = [byId("search") as HTMLInputElement, byId("results")];
  const places = cards().map(({ link }) => {
    const item = link.parentElement as HTMLElement;
    return { item, list: item.parentElement, chapter: link.closest(".chapter") as HTMLElement };
  });

  const filter = () => {
    const query = plain(search.value);
    const scored = cards().map(({ link, id, title, summary, number }, index) => {
      const chapter = places[index]?.chapter.querySelector("h2")?.textContent;
      const fields = [title, id, link.dataset.keywords ?? "", `${summary} ${number} ${chapter}`];
      const text = texts.get(language)?.[id] ?? "";
      return { link, points: query ? score(query, [...fields.map(plain), text]) : 0 };
    });
    const found = scored.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
    const wereMoved = results.childElementCount > 0;
    for (const { item, list, chapter } of places) {
      if (wereMoved) list?.append(item);
      chapter.hidden = query !== "";
    }
    byId("paths").hidden = query !== "";
    results.append(...found.map(({ link }) => link.parentElement ?? link));
    const isLost = query && found.length === 0;
    byId("no-match").textContent = isLost ? say("site.noMatch", { query: search.value }) : "";
    return found[0]?.link;
  };

  search.addEventListener("focus", fetchTexts);
  search.addEventListener("input", () => {
    filter();
    if (!texts.has(language)) fetchTexts().then(filter);
  });
  search.addEventListener("keydown", async ({ key, isComposing, keyCode }) => {
    // An input method's Enter only ends its word. Safari tells that by the code 229 alone.
    if (key !== "Enter" || isComposing || keyCode === 229) return;
    (filter() ?? (await fetchTexts().then(filter)))?.click();
  });
}
