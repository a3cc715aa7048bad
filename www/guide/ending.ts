/** What stands before the first section and after the last. */

import { h } from "../dom/dom.ts";
import type { Guide } from "../types.ts";
import type { Say } from "../words/template.ts";

export function lessonsLine(title: string, lessons: Guide["before"]): HTMLElement | false {
  const links = lessons.map(({ id, title }) => h("a", { href: `#${id}` }, title));
  return links.length > 0 && h("p.lessons", {}, h("b", {}, title), ...links);
}

export function ending(guide: Guide, say: Say): HTMLElement {
  return h("div.ending", {}, h("div.take-home"), lessonsLine(say("guide.after"), guide.after));
}
