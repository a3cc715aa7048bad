// A lesson's words: Markdown with a YAML head, in `www/text/<language>/<id>.md`. This reads
// the head, and `guides.js` the rest.

import { parse, YAMLParseError } from "yaml";
import { exists, filesUnder, read } from "../shell.js";
import { typeset } from "./markdown.js";
import { displayMath } from "./math.js";
import { Mistakes, unknown } from "./mistakes.js";

/** @typedef {import("../../www/types.ts").LessonText & { keywords: string }} Text */
/** @typedef {Text & { before: string[], after: string[], parts: Record<string, string | string[]> }} Head */
/** @typedef {import("./mistakes.js").Place & { raw: string }} Passage */
/** @typedef {{ head: Head, place: Passage, body: Passage }} Parts `place` is that of the head */

export const LANGUAGES = [...new Set(filesUnder("www/text").map((it) => it.split("/")[2] ?? ""))];
const TABLES = [
  "params",
  "choices",
  "pitfalls",
  "presets",
  "actions",
  "keys",
  "handles",
  "labels",
  "messages",
  "readouts",
  "words",
  "draws",
  "parts",
];
const LISTS = ["formulas", "before", "after"];
const SENTENCES = ["title", "summary", "keywords", "picture", "hint"];
export const HEAD_KEYS = [...SENTENCES, ...TABLES, ...LISTS];

/**
 * Every value is read as a string, so that a label such as "1" or "no" stays as written.
 * @param {string} yaml
 */
export function parseWords(yaml) {
  return parse(yaml, { schema: "failsafe" });
}

/**
 * The words of `<name>.yaml`, or of all the files in the folder `<name>`.
 * @param {string} language
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function readWords(language, name) {
  const files = filesUnder(`www/text/${language}`).filter(
    (file) => file.endsWith(".yaml") && file.startsWith(`www/text/${language}/${name}`),
  );
  return Object.assign({}, ...files.map((file) => parseWords(read(file))));
}

/**
 * Unset if the head cannot be read.
 * @param {string} path
 * @param {Mistakes} mistakes
 * @returns {Parts | undefined}
 */
export function readParts(path, mistakes) {
  if (!exists(path)) return void mistakes.add({ path, line: 1 }, "This file is missing.");
  const source = read(path).replaceAll("\r\n", "\n");
  const [, yaml, body = ""] = /^---\n(.*?)\n---\n(.*)$/s.exec(source) ?? [];
  if (!yaml)
    return void mistakes.add(
      { path, line: 1 },
      "It must start with a YAML head between two --- lines.",
    );
  const place = { path, line: 2, raw: yaml };
  const head = readHead(place, mistakes);
  return head && { head, place, body: { path, line: yaml.split("\n").length + 3, raw: body } };
}

/**
 * @param {Passage} place
 * @param {Mistakes} mistakes
 * @param {string[]} others keys that the caller reads for itself
 * @returns {Head | undefined}
 */
export function readHead(place, mistakes, others = []) {
  let words;
  try {
    words = parseWords(place.raw);
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    const line = place.line + (error.linePos?.[0].line ?? 1) - 1;
    return void mistakes.add({ path: place.path, line }, error.message.replace(/ at line.*/s, "."));
  }
  for (const key of others) delete words[key];
  const blank = Object.fromEntries([
    ...SENTENCES.map((name) => [name, ""]),
    ...TABLES.map((name) => [name, {}]),
    ...LISTS.map((name) => [name, []]),
  ]);
  const shapeOf = (/** @type {unknown} */ value) =>
    Array.isArray(value) ? "a list" : typeof value === "string" ? "a sentence" : "a table of names";
  const wrong = Object.keys(words ?? {}).filter(
    (key) => !(key in blank) || shapeOf(words[key]) !== shapeOf(blank[key]),
  );
  for (const key of wrong) {
    const cause =
      key in blank
        ? `${key} must be ${shapeOf(blank[key])}.`
        : unknown("key", key, Object.keys(blank)).message;
    mistakes.add(place, cause, `${key}:`);
  }
  if (wrong.length > 0) return undefined;
  const { formulas, ...rest } = { ...blank, ...words };
  return {
    ...rest,
    formulas: formulas.map(({ id = "", when = "", caption = "", tex = "" }) => ({
      id,
      when: Object.fromEntries(
        [...new URLSearchParams(when)].map(([name, values]) => [name, values.split("|")]),
      ),
      caption,
      mathHtml: mistakes.during(place, () => typeset(displayMath, tex)) ?? "",
    })),
  };
}

/**
 * What the element needs of a head. The rest is for the guide alone.
 * @param {Head} head
 * @returns {Text}
 */
export function textOf({ before, after, parts, ...text }) {
  return text;
}

/**
 * @param {string} language
 * @param {string} id
 */
export function readText(language, id) {
  const mistakes = new Mistakes();
  const parts = readParts(`www/text/${language}/${id}.md`, mistakes);
  mistakes.throwAny();
  return textOf(/** @type {Parts} */ (parts).head);
}

/**
 * Unset if there is no such lesson. A mistake further down its file is no concern of a link's.
 * @param {string} path
 * @returns {string | undefined}
 */
export function titleOf(path) {
  return exists(path)
    ? parseWords(/^title: .*/m.exec(read(path))?.[0] ?? "title:").title
    : undefined;
}
