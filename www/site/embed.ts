/**
 * `embed.html`: one lesson, named by the address, filling its frame. This runs before `framelab.js`,
 * so that the element never starts without its lesson.
 */

import { splitLink } from "../links/link.ts";
import type { FrameLabElement } from "../public.d.ts";
import { followSlides, reportHeight } from "./frame.ts";
import { speakSplice } from "./splice.ts";

const lab = document.querySelector("frame-lab") as FrameLabElement;
let activity = new AbortController();

function route(): void {
  const { lesson, query } = splitLink(location.hash);
  lab.setAttribute("lesson", lesson);
  lab.setAttribute("params", query);
  activity.abort();
  activity = new AbortController();
  if (parent !== window) speakSplice(lab, location.hash, activity.signal);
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
