// A course as static files: the built suite, with the course's lessons, front page and single file.

import { readFileSync } from "node:fs";
import { hasState } from "../../www/links/sections.ts";
import { signsIn } from "../build/maths-font.js";
import { inlinedPage, overlayOf, packsIn } from "../build/packing.js";
import { renderCoursePage, searchTexts, siteWords } from "../build/pages.js";
import { hashesOf, nameOf, shortHash } from "../build/publish.js";
import { highlight } from "../build/sources.js";
import { LANGUAGES } from "../build/texts.js";

/** @typedef {import("./compiler.js").Course} Course */
/** @typedef {import("./suite.js").Suite} Suite */
/** @typedef {import("../build/pages.js").Lesson} Shown */

/** Those that a page names. Each is told of the course. */
const SCRIPTS = ["framelab.js", "site.js", "embed.js", "scorm.js"];
const HASH = /\.[0-9a-f]{8}(?=\.\w+$)/;

/**
 * @param {Course} course
 * @param {Suite} suite
 * @param {string} language
 * @returns {Shown[]} each with the course's chapter for its own
 */
function lessonsIn({ lessons }, suite, language) {
  return lessons.map(({ id, chapter, own }) => {
    const { schema, text, guide } = own
      ? { schema: own.schema, ...own.texts[language] }
      : { ...suite.json(`lessons/${language}/${id}.json`), guide: suite.guideOf(id, language) };
    return { schema: { ...schema, chapter }, text, guide };
  });
}

/**
 * The suite's words for the front page, with the course's on top. The other built-in lessons keep
 * their titles, since a text may link to them.
 * @type {(course: Course, suite: Suite, language: string) => Record<string, string>}
 */
function frontWords(course, suite, language) {
  const words = siteWords(language, lessonsIn(course, suite, language));
  const chapters = course.chapters.flatMap(({ id, title, about }) => [
    [`chapter.${id}`, title],
    [`chapter.${id}.about`, about],
  ]);
  return {
    ...suite.json(`words/${language}/site.json`),
    ...words,
    ...Object.fromEntries(chapters),
    "site.name": course.title,
    "site.tagline": course.title,
    "site.footer": words["site.courseFooter"],
    "site.intro": course.about,
    "site.paths": words["site.yourWork"],
  };
}

/**
 * The inner files that the course adds or replaces.
 * @param {Course} course
 * @param {Suite} suite
 */
function ownFiles(course, suite) {
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  /** @type {(path: string, value: unknown) => void} */
  const put = (path, value) => files.set(`${path}.json`, Buffer.from(JSON.stringify(value)));
  /** @type {Set<string>} */
  const index = new Set(suite.json("source/index.json"));
  for (const { id, own } of course.lessons) {
    if (!own) continue;
    for (const [language, { text, guide }] of Object.entries(own.texts)) {
      put(`lessons/${language}/${id}`, { schema: own.schema, text });
      put(`lessons/${language}/guides/${id}`, guide);
    }
    put(`source/technique/${id}`, own.technique);
    for (const [path, source] of Object.entries(own.sources)) {
      put(`source/${path}`, highlight(source.trimEnd(), path));
      index.add(path);
    }
  }
  put("source/index", [...index]);
  for (const language of LANGUAGES) {
    put(`words/${language}/site`, frontWords(course, suite, language));
    put(`words/${language}/search`, searchTexts(lessonsIn(course, suite, language)));
  }
  put(
    "catalog",
    lessonsIn(course, suite, "en").map(({ schema, text }) => ({ ...schema, title: text.title })),
  );

  // The suite's font has only the signs of its own formulas.
  const known = readFileSync(`${suite.folder}/authoring/signs.txt`, "utf8");
  const used = signsIn(JSON.stringify(course.lessons.map(({ own }) => own?.texts)));
  if ([...used].some((sign) => !known.includes(sign)))
    files.set("maths.woff2", readFileSync(`${suite.folder}/authoring/maths.woff2`));
  return files;
}

/**
 * The statement that `www/course.ts` reads.
 * @param {Course} course
 * @param {Suite} suite
 * @param {Record<string, string>} hashes
 */
function announcement({ id, title, lessons }, suite, hashes) {
  const schemas = [...suite.schemas, ...lessons.flatMap(({ own }) => own?.schema ?? [])];
  const openings = lessons.flatMap(({ id, own }) => {
    const first = own?.texts.en?.guide.sections[0];
    return first && hasState(first) ? [[id, first.id]] : [];
  });
  /** @type {import("../../www/course.ts").Course} */
  const told = {
    id,
    title,
    openings: Object.fromEntries(openings),
    modules: Object.fromEntries(schemas.map(({ id, module }) => [id, module])),
    art: Object.fromEntries(schemas.map(({ id, art }) => [id, art])),
    hashes,
  };
  // In ASCII, since a host may serve a script in any encoding, and with no < to end an element.
  const escaped = (/** @type {string} */ sign) =>
    `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `globalThis.framelabCourse=${JSON.stringify(told).replace(/[^ -~]|</g, escaped)};`;
}

/**
 * @param {Course} course
 * @param {Suite} suite
 * @param {Map<string, Buffer>} built the suite's files, by their published names
 * @returns {{ files: Map<string, Buffer>, read(path: string): Buffer | undefined }} `read` takes a path with no hash
 */
export function siteOf(course, suite, built) {
  const own = ownFiles(course, suite);
  const files = new Map([...built].map(([name, bytes]) => [name.replace(HASH, ""), bytes]));
  for (const [path, bytes] of own) files.set(path, bytes);
  for (const { id, own } of course.lessons) {
    const scene = own && !own.schema.shader && built.get(`thumbnails/${own.schema.runsOn}.webp`);
    if (scene) files.set(`thumbnails/${id}.webp`, scene);
    else if (own) files.delete(`thumbnails/${id}.webp`);
  }
  const text = (/** @type {string} */ path) => String(files.get(path));
  const put = (/** @type {string} */ path, /** @type {string} */ text) =>
    files.set(path, Buffer.from(text));

  const hashes = hashesOf(files);
  const told = announcement(course, suite, hashes);
  // A directive counts only as a script's first statement.
  for (const path of SCRIPTS) put(path, `"use strict";${told}\n${text(path)}`);
  /** @type {(page: string) => string} */
  const withVersions = (page) =>
    page.replace(
      /(?<= (?:src|href)=")(\w+\.(?:js|css))(?:\?v=\w+)?(?=")/g,
      (_, name) => `${name}?v=${shortHash(text(name))}`,
    );

  const front = (/** @type {(path: string) => string} */ addressOf) =>
    renderCoursePage(lessonsIn(course, suite, "en"), frontWords(course, suite, "en"), (id) => {
      const path = `thumbnails/${id}.webp`;
      const chosen = course.lessons.find((lesson) => lesson.id === id)?.own?.thumbnail;
      return chosen ?? (files.has(path) ? addressOf(path) : undefined);
    });
  const inlined = (/** @type {string} */ path) =>
    `data:image/webp;base64,${files.get(path)?.toString("base64")}`;
  const ending = `<script>${told}</script>\n${overlayOf(own)}\n${packsIn(text("framelab.html"))}`;
  put("framelab.html", inlinedPage(front(inlined), text, ending));
  put("index.html", withVersions(front(String)));
  put("embed.html", withVersions(text("embed.html")));
  return {
    files: new Map([...files].map(([path, bytes]) => [nameOf(path, hashes), bytes])),
    read: (path) => files.get(path),
  };
}
