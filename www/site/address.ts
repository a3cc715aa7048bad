/** The page's address. In a frame it never adds to the history, which is the host's. */

/** Safari throws after 100 changes of the address in 30 seconds. */
const DELAY_MS = 400;
const LATE_CHANGE = "framelab.address";

export const framed = parent !== window;

/** The address that the page is showing. Back changes the real one a moment before we hear of it. */
let showing = "";
let unwritten: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A `srcdoc` frame would resolve a bare `#link` against its host's address. */
const absolute = (link: string) => location.href.split("#")[0] + link;

export function goTo(link: string, replace = framed): void {
  flush();
  if (link === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else if (replace) location.replace(absolute(link));
  else location.hash = link;
}

/** Keeps the address up with a lesson's state, without a new entry in the history. */
export function record(link: string): void {
  unwritten = link;
  clearTimeout(timer);
  timer = setTimeout(flush, DELAY_MS);
}

function flush(): void {
  attempt(() => {
    if (!unwritten || location.hash !== showing) return;
    history.replaceState(null, "", absolute(unwritten));
    showing = location.hash;
  });
  unwritten = undefined;
}

/** A reload fixes on the address before the page hears of it, so a late change is passed on. */
function carryOverReload(): void {
  addEventListener("pagehide", () => {
    const note = JSON.stringify({ version: 1, from: absolute(showing), to: unwritten });
    if (unwritten) attempt(() => sessionStorage.setItem(LATE_CHANGE, note));
  });
  attempt(() => {
    const { version, from, to } = JSON.parse(sessionStorage.getItem(LATE_CHANGE) ?? "{}");
    sessionStorage.removeItem(LATE_CHANGE);
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (version === 1 && from === location.href && visit?.type !== "navigate")
      history.replaceState(null, "", absolute(to));
  });
}

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // A sandbox refuses both storage and the history. "Copy link" depends on neither.
  }
}

/** Calls `show` now, and whenever the reader goes somewhere else. */
export function follow(show: (link: string) => void): void {
  const route = () => {
    unwritten = undefined;
    showing = location.hash;
    show(showing);
  };
  addEventListener("hashchange", route);
  // Before a link is followed, so that Back returns to the very last state.
  addEventListener("click", flush, { capture: true });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
    if (!link || !framed) return;
    event.preventDefault();
    goTo(link);
  });
  carryOverReload();
  route();
}
