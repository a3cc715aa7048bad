/** The front page: the list of lessons, or the one that the address names. */

import { parseQuery, splitLink } from "../element/link.ts";
import { say } from "../element/words.ts";
import { h } from "../view/dom.ts";
import { byId, cards, listenToSearch } from "./contents.ts";
import { applyTheme, listenToThemeButton } from "./theme.ts";

/** Safari throws after 100 changes of the address in 30 seconds. */
const ADDRESS_DELAY_MS = 400;
const THUMBNAIL_DELAY_MS = 200;

const lab = h("frame-lab" as "div", { "default-ui": "full" }, say("site.noElement"));
let shown: string | undefined;
/** The address that the page is showing. Back changes the real one a moment before we hear of it. */
let address = "";
let listScroll = 0;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

function route(): void {
  clearTimeout(addressTimer);
  address = location.hash;
  const { lesson: named, query } = splitLink(location.hash);
  const lesson = named === "/" ? "" : named;
  if (shown === "") listScroll = scrollY;
  applyTheme(parseQuery(query).options.theme);
  byId("front").hidden = lesson !== "";
  byId("lesson").hidden = lesson === "";
  if (lesson) showLesson(lesson, query);
  else showList();
  shown = lesson;
}

function showList(): void {
  document.title = `framelab: ${say("site.tagline")}`;
  lab.remove();
  // The thumbnails in view come first. The rest follow, so that scrolling finds them ready.
  setTimeout(() => {
    for (const image of document.images) image.loading = "eager";
  }, THUMBNAIL_DELAY_MS);
  if (!shown) return;
  scrollTo(0, listScroll);
  cards.find((card) => card.id === shown)?.link.focus({ preventScroll: true });
}

function showLesson(id: string, query: string): void {
  const index = cards.findIndex((card) => card.id === id);
  const card = cards[index];
  document.title = card ? `${card.title} · framelab` : "framelab";
  byId("title").replaceChildren(
    h("span.number", {}, card?.number),
    ` ${card?.title ?? "framelab"}`,
  );
  byId("summary").textContent = card?.summary ?? "";
  for (const [name, neighbour] of Object.entries({
    previous: cards[index - 1],
    next: card && cards[index + 1],
  })) {
    const link = byId(name);
    link.hidden = !neighbour;
    link.setAttribute("href", `#${neighbour?.id}`);
    link.lastElementChild?.replaceChildren(neighbour?.title ?? "");
  }
  lab.setAttribute("lesson", id);
  lab.setAttribute("params", query);
  if (!lab.isConnected) byId("mount").append(lab);
  if (shown === id) return;
  scrollTo(0, 0);
  if (shown !== undefined) byId("title").focus({ preventScroll: true });
}

let unwritten: string | undefined;

function writeAddress(): void {
  try {
    if (unwritten && location.hash === address && splitLink(unwritten).lesson === shown) {
      history.replaceState(null, "", unwritten);
      address = location.hash;
    }
  } catch {
    // The address is only a convenience: "Copy link" does not depend on it.
  }
  unwritten = undefined;
}

lab.addEventListener("framelab-change", (event) => {
  unwritten = (event as CustomEvent).detail.link;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
});

// Before a link is followed, so that Back returns to the very last state.
addEventListener("click", writeAddress, { capture: true });

lab.addEventListener("framelab-navigate", (event) => {
  event.preventDefault();
  const { link } = (event as CustomEvent).detail;
  if (link === location.hash) route();
  else location.hash = link;
});

history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  unwritten = undefined;
  route();
});
listenToSearch();
listenToThemeButton();
route();
