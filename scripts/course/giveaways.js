// Looks for the solution of a secret exercise where its author has written it out a second time.

import { declarationsIn, withoutComments } from "./declarations.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} Published
 * @property {Draft} draft
 * @property {import("./secrets.js").Secrets} secrets
 * @property {import("../build/guides.js").Compiled} text as students get it, but with its exercises whole
 */

/** Anything shorter, such as `a*b`, may well stand somewhere by chance. */
const SHORTEST = 16;

/** Without what two copies could differ in. @param {string} code */
const squeezed = (code) => code.replace(/\breturn\b|[\s;]/g, "");

/** @param {string} html */
const textIn = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/&(lt|gt|amp);/g, (_, name) => Reflect.get({ lt: "<", gt: ">", amp: "&" }, name));

/** All the words of a lesson that students get. @param {Published} lesson */
function wordsOf({ text: { guide } }) {
  const phrases = guide.exercises.flatMap(({ ask, hints, reason, mistakes }) => [
    ask,
    ...hints,
    reason,
    ...mistakes.map(({ say }) => say),
  ]);
  return squeezed(textIn([...guide.sections, ...phrases].map((it) => it?.html).join("\n")));
}

/** @param {string} solution */
function bodyOf(solution) {
  const code = declarationsIn(withoutComments(solution)).at(-1)?.code ?? "";
  return squeezed(code.slice(code.indexOf("{") + 1, -1));
}

/**
 * In the lesson's own words it is a mistake. Elsewhere the author may mean it, as in last week's demo.
 * @param {Published[]} lessons
 * @param {import("../build/mistakes.js").Mistakes} mistakes
 */
export function checkGiveaways(lessons, mistakes) {
  const shown = lessons.map((lesson) => {
    return { lesson, words: wordsOf(lesson), shader: squeezed(lesson.secrets.source ?? "") };
  });
  for (const own of lessons)
    for (const { exercise, place, samples } of own.text.exercises) {
      const body = samples.blank && "solution" in exercise ? bodyOf(`${exercise.solution}`) : "";
      if (body.length < SHORTEST) continue;
      for (const { lesson, words, shader } of shown) {
        const found = `${exercise.id}: It is secret, but its solution also stands in`;
        if (lesson === own && words.includes(body))
          mistakes.add(place, `${found} the lesson's words or hints, which students get.`);
        else if (words.includes(body) || shader.includes(body))
          mistakes.warn(place, `${found} ${lesson.draft.file}, where students can read it.`);
      }
    }
}
