// The HTML pages. The list of lessons is written in, so the front page waits for no script.

import { parse } from "yaml";
import { read } from "../shell.js";
import { escapeHtml } from "./markdown.js";
import { proseOf } from "./standard.js";
import { readWords } from "./texts.js";

/** @typedef {{ schema: import("./engine.js").BuiltSchema, text: import("./texts.js").Text, guide: import("../../www/types.ts").Guide }} Lesson */

/** @typedef {Record<string, string>} Words */

/** @param {Lesson[]} lessons */
const chaptersOf = (lessons) => [...new Set(lessons.map(({ schema }) => schema.chapter))];

/**
 * Every word of the front page, under the keys of its `data-say` attributes.
 * @param {string} language
 * @param {Lesson[]} lessons in that language
 */
export function siteWords(language, lessons) {
  const words = readWords(language, "site");
  for (const [index, chapter] of chaptersOf(lessons).entries())
    words[`chapter.${chapter}.number`] =
      words["site.chapter"]?.replace("{number}", String(index + 1)) ?? "";
  for (const { schema, text } of lessons)
    for (const part of /** @type {const} */ (["title", "summary", "keywords"]))
      words[`${schema.id}.${part}`] = text[part];
  return words;
}

/**
 * By id, all that a lesson's page says, for the front page's search.
 * @param {(Lesson & { guide: import("../../www/types.ts").Guide })[]} lessons
 */
export function searchTexts(lessons) {
  const texts = lessons.map(({ schema, text, guide }) => {
    const controls = [text.params, text.pitfalls, ...Object.values(text.choices)];
    const all = [proseOf(guide), ...controls.flatMap(Object.values)].join(" ");
    return [schema.id, all.replace(/[\s\p{P}]+/gu, " ")];
  });
  return Object.fromEntries(texts);
}

/** @type {(words: Words, tag: string, key: string, className?: string) => string} */
const said = (words, tag, key, className) =>
  `<${tag}${className ? ` class="${className}"` : ""} data-say="${key}">${escapeHtml(words[key])}</${tag}>`;

/**
 * @param {Lesson[]} lessons
 * @param {Words} words
 * @param {(id: string) => string | undefined} thumbnailOf unset for one that the page is to draw
 */
function chaptersHtml(lessons, words, thumbnailOf) {
  /** @type {(lesson: Lesson, number: string) => string} */
  const card = ({ schema: { id }, guide }, number) => {
    const exercises = guide.exercises.map(({ id }) => id).join(" ");
    const thumbnail = thumbnailOf(id);
    return `<li><a class="card" href="#${id}" data-exercises="${exercises}" data-keywords="${escapeHtml(words[`${id}.keywords`])}" data-say="${id}.keywords" data-into="data-keywords">
<img ${thumbnail ? `src="${thumbnail}"` : "data-to-draw"} alt="" width="480" height="300" loading="lazy">
<h3><span class="number">${number}</span> ${said(words, "span", `${id}.title`, "name")}</h3>
${said(words, "p", `${id}.summary`)}</a></li>`;
  };
  const chapters = chaptersOf(lessons).map((chapter, index) => {
    const cards = lessons
      .filter(({ schema }) => schema.chapter === chapter)
      .map((lesson, place) => card(lesson, `${index + 1}.${place + 1}`));
    const key = `chapter.${chapter}`;
    const header = [
      said(words, "p", `${key}.number`, "eyebrow"),
      said(words, "h2", key),
      said(words, "p", `${key}.about`, "about"),
    ];
    return `<section class="chapter"><header>${header.join("")}</header><ul class="cards">${cards.join("")}</ul></section>`;
  });
  return chapters.join("\n");
}

/** @param {Words} words */
function pathsHtml(words) {
  /** @type {Record<string, string[]>} */
  const lessonsOn = parse(read("www/site/paths.yaml"));
  const paths = Object.entries(lessonsOn).map(([path, all]) => {
    // A build of a few modules has only some of the lessons.
    const ids = all.filter((id) => `${id}.title` in words);
    const steps = ids.map(
      (id) => `<li><a href="#${id}">${said(words, "span", `${id}.title`)}</a></li>`,
    );
    return `<section class="path" data-path="${path}">
${said(words, "h3", `path.${path}`)}${said(words, "p", `path.${path}.about`, "about")}
<a class="up-next" href="#${ids[0]}"><span class="cover"></span><span><small>${escapeHtml(words["site.start"])}</small> <b>${escapeHtml(words[`${ids[0]}.title`])}</b></span></a>
<div class="gauge"><progress value="0" max="${ids.length}" aria-hidden="true"></progress><span class="tally"></span></div>
<ol>${steps.join("")}</ol></section>`;
  });
  return paths.join("\n");
}

/**
 * All at once, so that no author's words are taken for a blank.
 * @param {string} template a file of `www`
 * @param {Words} words
 * @param {RegExp} early the words that the page's script may say before it has loaded any
 * @param {Words} parts the HTML for each `<!-- name -->`
 */
function fill(template, words, early, parts) {
  const scriptWords = Object.entries(words).filter(([key]) => early.test(key));
  /** @type {Words} */
  const blanks = {
    "site.name": "framelab",
    ...words,
    words: JSON.stringify(Object.fromEntries(scriptWords)),
  };
  return read(template).replace(/\{(site\.\w+|words)\}|<!-- ([\w ]+) -->/g, (_, key, part) =>
    key ? escapeHtml(blanks[key]) : (parts[part] ?? ""),
  );
}

/**
 * @param {string} template a file of `www`
 * @param {Lesson[]} lessons in English
 */
export function renderPage(template, lessons) {
  const words = siteWords("en", lessons);
  const chapters = chaptersHtml(lessons, words, (id) => `thumbnails/${id}.webp`);
  return fill(template, words, /^site\./, { paths: pathsHtml(words), chapters });
}

/**
 * A course is its own path, so its chapters come first.
 * @param {Lesson[]} lessons
 * @param {Words} words
 * @param {(id: string) => string | undefined} thumbnailOf unset for one that the page is to draw
 */
export function renderCoursePage(lessons, words, thumbnailOf) {
  const chapters = chaptersHtml(lessons, words, thumbnailOf);
  return fill("www/index.html", words, /^site\.|\.title$/, { "own chapters": chapters });
}
