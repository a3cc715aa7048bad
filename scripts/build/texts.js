// A lesson's words: Markdown with a YAML head, in `www/text/<language>/<id>.md`.

import { readdirSync } from "node:fs";
import { Marked } from "marked";
import { parse } from "yaml";
import { Failure, filesUnder, read } from "../shell.js";
import { displayMath, inlineMath } from "./math.js";

/** @typedef {import("../../www/types.ts").LessonText & { keywords: string }} Text */

export const LANGUAGES = readdirSync("www/text");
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
];

/**
 * @param {string} name
 * @param {"block" | "inline"} level
 * @param {RegExp} pattern
 * @param {(tex: string) => string} render
 * @returns {import("marked").TokenizerAndRendererExtension}
 */
function mathExtension(name, level, pattern, render) {
  return {
    name,
    level,
    start: (source) => (level === "inline" ? source.indexOf("$") : undefined),
    tokenizer(source) {
      const [raw, tex] = pattern.exec(source) ?? [];
      return raw ? { type: name, raw, tex } : undefined;
    },
    renderer: (token) => render(token.tex),
  };
}

/** A browser would otherwise start a line with the comma that follows a formula. */
const MATH_AND_PUNCTUATION = /<math>(?:(?!<\/math>).)*<\/math>[,.;:?)，。；：？）、]+/gs;

const markdown = new Marked({
  extensions: [
    mathExtension(
      "displayMath",
      "block",
      /^\$\$([^$]+)\$\$/,
      (tex) => `<div class="math">${displayMath(tex)}</div>`,
    ),
    mathExtension("inlineMath", "inline", /^\$([^$]+)\$/, inlineMath),
  ],
});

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
 * @param {string} language
 * @param {string} id
 * @returns {Text}
 */
export function readText(language, id) {
  const path = `www/text/${language}/${id}.md`;
  try {
    const [, head, body] = /^---\r?\n(.*?)\r?\n---\r?\n(.*)$/s.exec(read(path)) ?? [];
    if (!head || !body) throw new Error("it must start with a YAML head between two --- lines");
    const { formulas = [], ...words } = parseWords(head);
    return {
      ...Object.fromEntries(TABLES.map((name) => [name, {}])),
      ...words,
      formulas: formulas.map(({ when = "", caption = "", tex = "" }) => ({
        when: Object.fromEntries(
          [...new URLSearchParams(when)].map(([name, values]) => [name, values.split("|")]),
        ),
        caption,
        mathHtml: displayMath(tex),
      })),
      bodyHtml: markdown
        .parse(body, { async: false })
        .replace(MATH_AND_PUNCTUATION, '<span class="unbroken">$&</span>'),
    };
  } catch (error) {
    throw new Failure(`${path}: ${error instanceof Error ? error.message : error}`);
  }
}
