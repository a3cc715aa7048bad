/** What the reader has read, on the paths and the cards of the front page. */

import { h } from "../dom/dom.ts";
import { forgetProgress, onProgress, type Progress, progressOf } from "../progress/progress.ts";
import { byId, cards } from "./contents.ts";
import { say } from "./language.ts";
import { paths } from "./paths.ts";

/** Set from "Start again" until there is something new to lose. */
let undo: (() => void) | undefined;

function describe(progress: Progress): string {
  if (progress.finished) return say("site.finished");
  return say("site.sectionsRead", { read: progress.read.length, of: progress.of });
}

/** Gives a link a ring that fills as its lesson is read. `inWords` has the same, spelt out. */
function mark(link: HTMLElement, progress: Progress | undefined, inWords: string): void {
  link.querySelector(".standing")?.remove();
  link.toggleAttribute("data-finished", progress?.finished === true);
  if (!progress) return;
  const ring = h("span.ring");
  ring.style.setProperty("--share", String(progress.read.length / progress.of));
  link.append(h("span.standing", {}, ring, h("span", { class: inWords }, describe(progress))));
}

function showPath({ element, steps, lessons }: (typeof paths)[number]): void {
  const part = <T extends HTMLElement>(selector: string) => element.querySelector(selector) as T;
  const records = lessons.map(progressOf);
  for (const [index, step] of steps.entries()) mark(step, records[index], "unseen");
  const [done, count] = [records.filter((record) => record?.finished).length, lessons.length];
  const isBegun = records.some(Boolean);
  part<HTMLProgressElement>("progress").value = done;
  part(".tally").textContent = say(isBegun ? "site.tally" : "site.count", { done, count });

  // The lesson that was left half read comes first, and then the earliest that is not finished.
  const open = lessons.filter((_, index) => !records[index]?.finished);
  const timeOf = (lesson: string) => progressOf(lesson)?.time ?? 0;
  const next = open.sort((a, b) => timeOf(b) - timeOf(a))[0] ?? lessons[0];
  const card = cards().find(({ id }) => id === next);
  if (!card) return;
  const section = done < count && progressOf(card.id)?.last;
  const query = section ? `?section=${encodeURIComponent(section)}` : "";
  const verb = done === count ? "site.again" : isBegun ? "site.continue" : "site.start";
  part(".up-next").setAttribute("href", `#${card.id}${query}`);
  part(".up-next small").textContent = say(verb);
  part(".up-next b").textContent = card.title;
  // The card's own picture, so that the single file need not hold it twice.
  const src = card.link.querySelector("img")?.src;
  part(".cover").replaceChildren(h("img", { loading: "lazy", src, alt: "" }));
}

export function showProgress(): void {
  const all = cards().map(({ link, id }) => ({ link, progress: progressOf(id) }));
  for (const { link, progress } of all) mark(link, progress, "");
  paths.forEach(showPath);

  const isBegun = all.some(({ progress }) => progress);
  if (isBegun) undo = undefined;
  const done = all.filter(({ progress }) => progress?.finished).length;
  const total = isBegun ? say("site.total", { done, count: all.length }) : "";
  byId("total").textContent = undo ? say("site.forgotten") : total;
  byId("forget").hidden = !isBegun && !undo;
  byId("forget").textContent = say(undo ? "site.undo" : "site.forget");
}

export function followProgress(): void {
  onProgress(showProgress);
  byId("forget").addEventListener("click", () => {
    if (undo) undo();
    else undo = forgetProgress(cards().map(({ id }) => id));
    showProgress();
  });
}
