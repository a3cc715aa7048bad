// The HTML pages. The list of lessons is written in, so the front page waits for no script.

import { read } from "../shell.js";
import { parseWords } from "./texts.js";

/** @typedef {{ schema: import("./engine.js").BuiltSchema, text: import("./texts.js").Text }} Lesson */

/** @param {string} text */
export function escapeHtml(text = "") {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {Lesson} lesson
 * @param {string} number
 */
function card({ schema: { id }, text }, number) {
  return `<li><a class="card" href="#${id}" data-keywords="${escapeHtml(text.keywords)}">
<img src="thumbnails/${id}.webp" alt="" width="480" height="300" loading="lazy">
<h3><span class="number">${number}</span> <span class="name">${escapeHtml(text.title)}</span></h3>
<p>${escapeHtml(text.summary)}</p></a></li>`;
}

/**
 * @param {string} template a file of `www`
 * @param {Lesson[]} lessons
 */
export function renderPage(template, lessons) {
  const words = parseWords(read("www/text/en/ui.yaml"));
  const chapters = [...new Set(lessons.map(({ schema }) => schema.chapter))].map(
    (chapter, index) => {
      const cards = lessons
        .filter(({ schema }) => schema.chapter === chapter)
        .map((lesson, place) => card(lesson, `${index + 1}.${place + 1}`));
      return `<section class="chapter"><header>
<p class="eyebrow">${escapeHtml(words["site.chapter"].replace("{number}", index + 1))}</p>
<h2>${escapeHtml(words[`chapter.${chapter}`])}</h2>
<p class="about">${escapeHtml(words[`chapter.${chapter}.about`])}</p>
</header><ul class="cards">${cards.join("")}</ul></section>`;
    },
  );
  return read(template)
    .replace(/\{(site\.\w+)\}/g, (_, key) => escapeHtml(words[key]))
    .replace("<!-- chapters -->", () => chapters.join("\n"));
}
