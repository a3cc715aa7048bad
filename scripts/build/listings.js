// The code in a lesson's text. It is taken by name from the files that run, so it cannot drift.

import { basename } from "node:path";
import { diffArrays } from "diff";
import { exists, read } from "../shell.js";
import { escapeHtml } from "./markdown.js";
import { Mistake, unknown } from "./mistakes.js";
import { highlight } from "./sources.js";
import { filesOf, folderOf, functionsIn, mistakeOf } from "./techniques.js";

/** @typedef {{ id: string, chapter: string }} Lesson */
/** @typedef {{ path: string, name: string, code: string, comment: string }} Item */

const INCLUDE = /^#include "(.+)"\n/gm;
/** Our files begin each at the start of a line. A type ends with a brace there, the rest with a `;`. */
const DATA =
  /^(?:pub )?(?:(?:struct|enum) (\w+)[^;{]*\{.*?^\};?|(?:const (?!fn)|type |struct )(?:\w+ (?=\w+ =))?(\w+).*?;$)/gms;

/**
 * A file's functions, constants and types, in its order.
 * @param {string} path
 * @returns {Item[]}
 */
export function itemsIn(path) {
  const source = read(path);
  const data = [...source.matchAll(DATA)].map(
    ({ 0: code, 1: type, 2: name = type ?? "", index }) => ({
      name,
      start: index,
      end: index + code.length,
    }),
  );
  return [...data, ...functionsIn(path, source)]
    .sort((a, b) => a.start - b.start)
    .map(({ name, start, end }) => {
      const above = source.slice(0, start).split("\n");
      const indent = new RegExp(`^${/^ */.exec(above.pop() ?? "")?.[0]}`, "gm");
      const first = above.findLastIndex((line) => !/^ *(\/\/[^!]|#\[)/.test(line)) + 1;
      const comment = above
        .slice(first)
        .filter((line) => !line.startsWith("#[exercise"))
        .map((line) => `${line.trim()}\n`);
      return {
        path,
        name,
        code: source.slice(start, end).replace(indent, ""),
        comment: comment.join(""),
      };
    });
}

/**
 * A shader's includes, each before the file that needs it, and then the file itself.
 * @param {string} path
 * @returns {string[]}
 */
export function withIncludes(path) {
  const included = [...read(path).matchAll(INCLUDE)].map(([, name]) => `shaders/${name}`);
  return [...new Set([...included.flatMap(withIncludes), path])];
}

/**
 * For the clipboard: the items with their comments, after all that they use.
 * @param {Item[]} items of one file
 */
export function selfContained(items) {
  const all = withIncludes(items[0]?.path ?? "").flatMap(itemsIn);
  const needed = new Set(items.map(({ code }) => code));
  for (const code of needed)
    for (const item of all)
      if (new RegExp(`(?<![.\\w])${item.name}\\b(?=\\()|\\b(?=[A-Z])${item.name}\\b`).test(code))
        needed.add(item.code);
  return all.flatMap(({ code, comment }) => (needed.has(code) ? comment + code : [])).join("\n\n");
}

/** @param {string} path */
function expanded(path, seen = new Set()) {
  if (seen.has(path)) return "";
  seen.add(path);
  /** @type {string} */
  const source = read(path).replace(INCLUDE, (_, name) => expanded(`shaders/${name}`, seen));
  return source;
}

/**
 * @param {{ caption: string, lines: string[], copy?: string, marks?: string[] }} listing
 *   `lines` are HTML, and `marks` the tag of each where that is not `span`
 */
function figure({ caption, lines, copy, marks }) {
  const rows = lines.map((line, index) => {
    const [indent = ""] = /^ */.exec(line) ?? [];
    const tag = marks?.[index] ?? "span";
    // A chain of method calls has no space to break at.
    const breakable = line.replaceAll(").", ")<wbr>.");
    return `<${tag}${indent && ` data-indent=${indent.length}`}>${breakable}\n</${tag}>`;
  });
  const copied = copy ? ` data-copy="${escapeHtml(copy)}"` : "";
  return `<figure class="listing"${copied}><figcaption><span>${escapeHtml(caption)}</span></figcaption><pre><code>${rows.join("")}</code></pre></figure>`;
}

/**
 * Lines that are in no file: GL's calls, or a line of JavaScript.
 * @param {string} caption
 * @param {string} code
 */
export function plainListing(caption, code) {
  return figure({ caption, lines: highlight(code, "js") });
}

/**
 * An author's own code, as they wrote it.
 * @param {string} language
 * @param {string} code
 */
export function writtenListing(language, code) {
  const caption = /sl$/.test(language) ? language.toUpperCase() : language;
  return figure({ caption, lines: highlight(code, language === "rust" ? ".rs" : "") });
}

/**
 * @param {Lesson} lesson
 * @param {string} file its name in one of the lesson's folders, or its whole path
 */
function findFile(lesson, file) {
  const paths = [`${folderOf(lesson)}/${file}`, `shaders/${lesson.id}/${file}`, file];
  const path = paths.find((path) => /^(src|shaders)\/[\w/-]+\.\w+$/.test(path) && exists(path));
  if (!path) throw new Mistake(`There is no file "${file}" in the lesson's folders.`, file);
  return path;
}

/**
 * @param {Lesson} lesson
 * @param {string} reference `name` in a technique file, or `file:name`
 */
function findItem(lesson, reference) {
  const [name = "", file] = reference.split(":").reverse();
  const items = (file ? [findFile(lesson, file)] : filesOf(lesson, "technique")).flatMap(itemsIn);
  const [item, other] = items.filter((item) => item.name === name);
  if (!item)
    throw unknown(
      "function",
      name,
      items.map(({ name }) => name),
    );
  if (other && other.path !== item.path)
    throw new Mistake(
      `Both technique files have "${name}". Write technique.glsl:${name} or technique.rs:${name}.`,
      name,
    );
  return item;
}

/**
 * The lines from the one that holds `from` to the next that holds `to`.
 * @param {Item} item
 * @param {string} from
 */
function excerpt({ code, name }, from, to = from) {
  const lines = code.split("\n");
  const first = lines.findIndex((line) => line.includes(from));
  const last = lines.findIndex((line, index) => index >= first && line.includes(to));
  const missing = first < 0 ? from : to;
  if (first < 0 || last < 0)
    throw new Mistake(`"${name}" has no such line as "${missing}".`, missing);
  const chosen = lines.slice(first, last + 1);
  const indent = Math.min(...chosen.filter(Boolean).map((line) => line.search(/\S/)));
  return chosen.map((line) => line.slice(indent)).join("\n");
}

/**
 * A `code` block. Each line is `[file:]name`, `[file:]name | first words | last words`, or `file:*`.
 * @param {Lesson} lesson
 * @param {string[]} lines
 */
export function codeListing(lesson, lines) {
  const [, whole] = /^(.*):\*$/.exec(lines.join("\n")) ?? [];
  if (whole) {
    const path = findFile(lesson, whole);
    return figure({
      caption: basename(path),
      lines: highlight(read(path).trimEnd(), path),
      copy: expanded(path),
    });
  }
  const parts = lines.map((line) => {
    const [reference = "", from, to] = line.split(" | ").map((part) => part.trim());
    const item = findItem(lesson, reference);
    return { item, shown: from ? excerpt(item, from, to) : item.code, isPart: Boolean(from) };
  });
  const [path, ...others] = new Set(parts.map(({ item }) => item.path));
  if (!path || others.length > 0)
    throw new Mistake("A block of code must name something, and all from one file.");
  const partial = new Set(parts.flatMap(({ item, isPart }) => (isPart ? item.name : [])));
  return figure({
    caption: [basename(path), ...partial].join(" · "),
    lines: highlight(parts.map(({ shown }) => shown).join("\n\n"), path),
    copy: selfContained(parts.map(({ item }) => item)),
  });
}

/**
 * Each function of the lesson's pitfall files, with the mistake that it makes.
 * @param {Lesson} lesson
 */
export function wrongFunctions(lesson) {
  return filesOf(lesson, "pitfalls").flatMap((path) =>
    functionsIn(path).flatMap((definition) => {
      const mistake = mistakeOf(definition);
      return mistake ? { ...mistake, path, name: definition.name } : [];
    }),
  );
}

/**
 * A wrong function has another name, and leaves unused arguments unnamed, only for the compiler's
 * sake. In a diff that would hide the real difference.
 * @param {Item} right
 * @param {Item} wrong
 */
function withSignatureOf(right, wrong) {
  const code = wrong.code.replace(new RegExp(`\\b${wrong.name}\\b`), right.name);
  const [wanted = "", found = ""] = [right.code, code].map((code) => code.split("{")[0]);
  const unnamed = (/** @type {string} */ signature) => signature.replace(/\w+:|\s|,\s*(?=\))/g, "");
  const usesOtherNames = [...found.matchAll(/\b[a-z]\w*:/g)].some(
    ([name]) => !wanted.includes(name),
  );
  return unnamed(wanted) === unnamed(found) && !usesOtherNames
    ? wanted + code.slice(found.length)
    : code;
}

/**
 * A `pitfall` block: from each right function to its wrong one. Copy gives the right one.
 * @param {Lesson} lesson
 * @param {string} line `pitfall`, or `pitfall | right function` for one of several
 */
export function pitfallListing(lesson, line) {
  const [pitfall = "", only] = line.split(" | ").map((part) => part.trim());
  const all = wrongFunctions(lesson);
  const own = all.filter((wrong) => wrong.pitfall === pitfall);
  if (own.length === 0)
    throw unknown(
      "pitfall",
      pitfall,
      all.map(({ pitfall }) => pitfall),
    );
  const chosen = own.filter(({ replaces }) => replaces === (only ?? replaces));
  if (chosen.length === 0)
    throw unknown(
      `function of ${pitfall} named`,
      only ?? "",
      own.map(({ replaces }) => replaces),
    );
  const figures = chosen.map(({ path, name, replaces }) => {
    const right = findItem(lesson, `${path.replace("pitfalls.", "technique.")}:${replaces}`);
    const wrong = withSignatureOf(right, findItem(lesson, `${path}:${name}`));
    const changes = diffArrays(highlight(right.code, path), highlight(wrong, path));
    return figure({
      caption: basename(right.path),
      lines: changes.flatMap(({ value }) => value),
      marks: changes.flatMap(({ value, added, removed }) =>
        value.map(() => (added ? "ins" : removed ? "del" : "span")),
      ),
      copy: selfContained([right]),
    });
  });
  return figures.join("");
}
