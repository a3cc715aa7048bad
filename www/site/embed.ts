/** `embed.html`: one lesson, named by the address, filling its frame. */

import { splitLink } from "../links/link.ts";
import { followSlides, reportHeight } from "./frame.ts";

const lab = document.querySelector("frame-lab") as HTMLElement;

function route(): void {
  const { lesson, query } = splitLink(location.hash);
  lab.setAttribute("lesson", lesson);
  lab.setAttribute("params", query);
}

lab.addEventListener("framelab-change", () => {
  const { ariaLabel: title, lang = "en" } =
    lab.shadowRoot?.querySelector<HTMLElement>(".lab") ?? {};
  if (!title || (title === document.title && lang === document.documentElement.lang)) return;
  document.title = title;
  document.documentElement.lang = lang;
  document.querySelector("h1")?.replaceChildren(title);
});
addEventListener("hashchange", route);
route();
if (parent !== window) {
  reportHeight(lab);
  followSlides(lab);
}
