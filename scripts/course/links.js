// The links of an author's text. Besides what ours have, one may name a file, a section or an exercise.

import { escapeHtml } from "../build/markdown.js";
import { unknown } from "../build/mistakes.js";
import { idOfFile } from "./outline.js";

/** @typedef {{ section: string[], exercise: string[] }} Places the ids within one lesson */

/**
 * @typedef {object} Targets
 * @property {(id: string) => boolean} isLesson
 * @property {(id: string) => Places | undefined} placesIn unset until that lesson has been read
 */

/** @param {string} href as Markdown has it, where a space may be %20 */
export const decoded = (href) =>
  new URLSearchParams(`it=${href.replace(/[+&]/g, encodeURIComponent)}`).get("it") ?? "";

/**
 * Unset if it leads to no lesson.
 * @param {string} href
 * @param {string} here the id of the lesson that has the link
 * @param {Targets} targets
 */
function destinationOf(href, here, targets) {
  const [, file, query, anchor] = /^([^?#]+\.md)?(?:\?([^#]*))?(?:#(.*))?$/i.exec(href) ?? [];
  const pairs = new URLSearchParams(query);
  if (file) {
    if (anchor) pairs.set("section", decoded(anchor));
    return { id: idOfFile(decoded(file)), pairs };
  }
  if (!href.startsWith("#")) return undefined;
  const [name = "", values] = href.slice(1).split(/\?(.*)/s);
  const id = decoded(name).normalize().toLowerCase();
  const isSection = !targets.isLesson(id) && (targets.placesIn(here)?.section.includes(id) ?? true);
  return isSection && values === undefined
    ? { id: here, pairs: new URLSearchParams({ section: id }) }
    : { id, pairs: new URLSearchParams(values) };
}

/**
 * @param {string} here the id of the lesson that has the links
 * @param {Targets} targets
 * @returns {import("../build/guides.js").Material["link"]}
 */
export const linksOf = (here, targets) => (href, inner, usual) => {
  // Such as `javascript:`. It stays as it was written, and leads nowhere.
  if (/^(?!https?:\/\/|mailto:|#)[^/?@]*:/.test(href))
    return inner === escapeHtml(href) ? inner : `[${inner}](${escapeHtml(href)})`;
  const destination = destinationOf(href, here, targets);
  if (!destination) return usual(href);
  const { id, pairs } = destination;
  const whole = `#${id}?${pairs}`;
  const kinds = /** @type {const} */ (["section", "exercise"]).filter((kind) => pairs.has(kind));
  for (const kind of kinds) {
    const [name, known] = [pairs.get(kind) ?? "", targets.placesIn(id)?.[kind]];
    if (known && !known.includes(name)) throw unknown(kind, name, known);
    pairs.delete(kind);
  }
  const checked = usual(pairs.size > 0 ? `#${id}?${pairs}` : `#${id}`);
  return kinds.length > 0 ? `<a href="${escapeHtml(whole)}">${inner}</a>` : checked;
};
