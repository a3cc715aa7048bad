/** The front page: the list of lessons, or the one that the address names. */

import { course } from "../course.ts";
import { h } from "../dom/dom.ts";
import { type Options, parseQuery, splitLink, withOptions } from "../links/link.ts";
import { chooseLanguage } from "../words/languages.ts";
import { lookUp } from "../words/template.ts";
import { follow, framed, goTo, record } from "./address.ts";
import { byId, cards } from "./contents.ts";
import { hasElement, loadElement } from "./element-script.ts";
import { followSlides, reportHeight } from "./frame.ts";
import { showHandIn } from "./hand-in.ts";
import { language, say, translatePage } from "./language.ts";
import { followPassed, showPassed } from "./passed.ts";
import { noteTheWayIn, pathThrough } from "./paths.ts";
import { followProgress, showProgress } from "./progress.ts";
import { listenToSearch } from "./search.ts";
import { remember, settings } from "./settings.ts";
import { speakSplice } from "./splice.ts";
import { drawThumbnails } from "./thumbnails.ts";

const THUMBNAIL_DELAY_MS = 200;

const root = document.documentElement;
const lab = h("frame-lab", { "default-ui": "full", "follows-reader": true }, say("site.noElement"));
let shown: string | undefined;
let listScroll = 0;
/** The state of the lesson on show, which the address follows only after a delay. */
let current = "";

function route(link: string): void {
  const { lesson: named, query } = splitLink(link);
  const lesson = named === "/" ? "" : named;
  const { options } = parseQuery(query);
  current = link;
  if (shown === "") listScroll = scrollY;
  // A link's language lasts for the visit, or the next lesson would be in another.
  settings.lang = options.lang ?? settings.lang;
  const chosen = chooseLanguage(settings.lang);
  lab.setAttribute("default-lang", chosen);
  translatePage(chosen).then((changed) => changed && showHeadings());
  root.dataset.theme = options.theme ?? settings.theme ?? "";
  fitFrame(lesson ? options : {});

  const before = shown;
  shown = lesson;
  byId("front").hidden = lesson !== "";
  byId("lesson").hidden = lesson === "";
  showHeadings();
  if (lesson) showLesson(lesson, query, before);
  else showList(before);
}

let talksToHost = false;

/** Slides get the lesson alone, and so does an embed's link in a frame: the single file can be embedded too. */
function fitFrame({ ui = "full" }: Options): void {
  const isBare = root.toggleAttribute("data-bare", framed ? ui !== "full" : ui === "present");
  if (!isBare || !framed || talksToHost) return;
  talksToHost = true;
  reportHeight(lab);
  followSlides(lab);
}

function showHeadings(): void {
  const all = cards();
  const card = all.find(({ id }) => id === shown);
  const path = pathThrough(shown ?? "");
  const order = path?.lessons ?? all.map(({ id }) => id);
  const index = order.indexOf(shown ?? "");
  const [previous, next] = [-1, 1].map((step) => all.find(({ id }) => id === order[index + step]));
  // A course's texts may link to built-in lessons that it does not list.
  const isAside = course && Object.hasOwn(course.modules, shown ?? "");
  const name = card?.title ?? (isAside ? say(`${shown}.title`) : undefined);
  const front = course?.title ?? `framelab: ${say("site.tagline")}`;
  document.title = name ? `${name} · ${course?.title ?? "framelab"}` : front;
  byId("title").replaceChildren(h("span.number", {}, card?.number), ` ${name ?? "framelab"}`);
  byId("summary").textContent = card?.summary ?? "";
  const neighbours = { previous, next: card && next };
  for (const [name, neighbour] of Object.entries(neighbours)) {
    const link = byId(name);
    link.hidden = !neighbour;
    link.setAttribute("href", `#${neighbour?.id}`);
    link.lastElementChild?.replaceChildren(neighbour?.title ?? "");
  }
  const title = path?.element.querySelector("h3")?.textContent;
  byId("contents").textContent = title
    ? say("site.onPath", { title, number: index + 1, count: order.length })
    : say("site.lessons");
  showProgress();
  showPassed();
  showHandIn();
  byId("language").lang = language === "en" ? "zh-Hans" : "en";
}

function showList(before: string | undefined): void {
  lab.remove();
  // The thumbnails in view come first. The rest follow, so that scrolling finds them ready.
  setTimeout(() => {
    for (const image of document.images) image.loading = "eager";
    drawThumbnails(() => shown === "");
  }, THUMBNAIL_DELAY_MS);
  if (!before) return;
  scrollTo(0, listScroll);
  const path = pathThrough(before);
  const link =
    path?.steps[path.lessons.indexOf(before)] ?? cards().find(({ id }) => id === before)?.link;
  link?.focus({ preventScroll: true });
}

function showLesson(id: string, query: string, before: string | undefined): void {
  lab.setAttribute("lesson", id);
  lab.setAttribute("params", query);
  const mount = () => shown && !lab.isConnected && byId("mount").append(lab);
  if (hasElement()) mount();
  else loadElement().then(mount);
  if (before === id) return;
  scrollTo(0, 0);
  if (before !== undefined) byId("title").focus({ preventScroll: true });
}

/** Shows the same state again, without the link's own say in the matter. */
function reopenWithout(option: "theme" | "lang"): void {
  goTo(withOptions(shown ? current : "#/", { [option]: undefined }), true);
}

byId("theme").addEventListener("click", () => {
  const dark =
    (root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
    "dark";
  remember({ theme: dark ? "light" : "dark" });
  if (/[?&]theme=/i.test(current)) reopenWithout("theme");
  else root.dataset.theme = settings.theme;
});

byId("language").addEventListener("click", () => {
  remember({ lang: language === "en" ? "zh" : "en" });
  reopenWithout("lang");
});

lab.addEventListener("framelab-change", (event) => {
  const { link } = (event as CustomEvent).detail;
  if (splitLink(link).lesson !== shown) return;
  current = link;
  record(link);
});

lab.addEventListener("framelab-navigate", (event) => {
  event.preventDefault();
  goTo((event as CustomEvent).detail.link);
});

/** A link sets a section's state only if it names the section, and a course's first may have one. */
function openAtFirstSection(event: MouseEvent): void {
  const link = (event.target as Element).closest(".card, .turn a")?.getAttribute("href") ?? "";
  const section = lookUp(course?.openings, link.slice(1));
  if (!section || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  goTo(withOptions(link, { section }));
}

export function start(): void {
  document.body.addEventListener("click", openAtFirstSection);
  history.scrollRestoration = "manual";
  listenToSearch();
  noteTheWayIn();
  followProgress();
  followPassed();
  // A reader who has begun to choose is about to need it.
  for (const type of ["pointerdown", "focusin"])
    byId("front").addEventListener(type, loadElement, { once: true });
  follow(route);
  if (framed && shown) speakSplice(lab, current);
}
