// The HTML pages. The list of lessons is written in, so the front page waits for no script.

import { parse } from "yaml";
import { read } from "../shell.js";
import { escapeHtml } from "./markdown.js";
import { proseOf } from "./standard.js";
import { readWords } from "./texts.js";

/** @typedef {{ schema: import("./engine.js").BuiltSchema, text: import("./texts.js").Text, guide: import("../../www/types.ts").Guide }} Lesson */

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

/**
 * @param {string} template a file of `www`
 * @param {Lesson[]} lessons in English
 */
export function renderPage(template, lessons) {
  const words = siteWords("en", lessons);
  /** @type {(tag: string, key: string, className?: string) => string} */
  const said = (tag, key, className) =>
    `<${tag}${className ? ` class="${className}"` : ""} data-say="${key}">${escapeHtml(words[key])}</${tag}>`;
  /** @param {string} id */
  const exercisesOf = (id) =>
    lessons
      .find(({ schema }) => schema.id === id)
      ?.guide.exercises.map(({ id }) => id)
      .join(" ");
  /** @type {(id: string, number: string) => string} */
  const card = (
    id,
    number,
  ) => `<li><a class="card" href="#${id}" data-exercises="${exercisesOf(id)}" data-keywords="${escapeHtml(words[`${id}.keywords`])}" data-say="${id}.keywords" data-into="data-keywords">
<img src="thumbnails/${id}.webp" alt="" width="480" height="300" loading="lazy">
<h3><span class="number">${number}</span> ${said("span", `${id}.title`, "name")}</h3>
${said("p", `${id}.summary`)}</a></li>`;

  const chapters = chaptersOf(lessons).map((chapter, index) => {
    const cards = lessons
      .filter(({ schema }) => schema.chapter === chapter)
      .map(({ schema }, place) => card(schema.id, `${index + 1}.${place + 1}`));
    const key = `chapter.${chapter}`;
    const header =
      said("p", `${key}.number`, "eyebrow") + said("h2", key) + said("p", `${key}.about`, "about");
    return `<section class="chapter"><header>${header}</header><ul class="cards">${cards.join("")}</ul></section>`;
  });
  /** @type {Record<string, string[]>} */
  const lessonsOn = parse(read("www/site/paths.yaml"));
  const paths = Object.entries(lessonsOn).map(([path, all]) => {
    // A build of a few modules has only some of the lessons.
    const ids = all.filter((id) => `${id}.title` in words);
    const steps = ids.map((id) => `<li><a href="#${id}">${said("span", `${id}.title`)}</a></li>`);
    return `<section class="path" data-path="${path}">
${said("h3", `path.${path}`)}${said("p", `path.${path}.about`, "about")}
<a class="up-next" href="#${ids[0]}"><span class="cover"></span><span><small>${escapeHtml(words["site.start"])}</small> <b>${escapeHtml(words[`${ids[0]}.title`])}</b></span></a>
<div class="gauge"><progress value="0" max="${ids.length}" aria-hidden="true"></progress><span class="tally"></span></div>
<ol>${steps.join("")}</ol></section>`;
  });
  // What the page's script may say before it has loaded any words.
  const scriptWords = Object.fromEntries(
    Object.entries(words).filter(([key]) => key.startsWith("site.")),
  );
  return read(template)
    .replace(/\{(site\.\w+)\}/g, (_, key) => escapeHtml(words[key]))
    .replace("{words}", () => escapeHtml(JSON.stringify(scriptWords)))
    .replace("<!-- paths -->", () => paths.join("\n"))
    .replace("<!-- chapters -->", () => chapters.join("\n"));
}
