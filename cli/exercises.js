// The exercises of the built suite, and the checker that marks answers to them.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { courseAt } from "./course.js";
import { DIST, Refusal } from "./suite.js";

/**
 * @typedef {object} Listed
 * @property {string} name `lesson/id`
 * @property {string} lesson
 * @property {string} chapter
 * @property {import("../www/exercises/types.ts").Exercise} exercise
 */

/**
 * @param {string} [site]
 * @param {import("./course.js").Course} [course] whose exercises are wanted in place of the suite's
 */
export async function loadExercises(site = DIST, course = undefined) {
  /** @type {typeof import("../www/checking.ts")} */
  const rules = await import(pathToFileURL(`${site}/checking.js`).href);
  const read = (/** @type {string} */ path) => readFileSync(`${site}/${rules.publishedPath(path)}`);
  const readJson = (/** @type {string} */ path) => JSON.parse(String(read(path)));
  /** @type {import("../www/types.ts").Schema[]} */
  const catalog = readJson("catalog.json");
  /** @type {import("./course.js").Course["lessons"]} */
  const lessons =
    course?.lessons ??
    catalog.map(({ id, chapter }) => {
      return { id, chapter, exercises: readJson(`lessons/en/guides/${id}.json`).exercises };
    });
  /** @type {Listed[]} */
  const all = lessons.flatMap(({ id: lesson, chapter, exercises }) =>
    exercises.map((exercise) => ({ name: `${lesson}/${exercise.id}`, lesson, chapter, exercise })),
  );
  const interpreter = await WebAssembly.compile(read("engine/glsl.wasm"));
  return {
    id: course?.id ?? rules.COURSE_ID,
    all,
    rules,
    startChecker: () => rules.startChecker(interpreter),
  };
}

/**
 * @param {Awaited<ReturnType<typeof loadExercises>>} course
 * @param {string[] | undefined} only chapters, lessons and exercises, with commas between
 */
export function chosenIn({ all, rules }, only) {
  if (!only) return all;
  const wanted = only.flatMap((list) => list.split(",")).flatMap((name) => name.trim() || []);
  const namesOf = (/** @type {Listed} */ { chapter, lesson, name }) => [chapter, lesson, name];
  const known = [...new Set(all.flatMap(namesOf))];
  const unknown = wanted.length > 0 ? wanted.find((name) => !known.includes(name)) : "";
  if (unknown !== undefined)
    throw new Refusal(
      `"${unknown}" is no exercise, nor a chapter or a lesson that has any. ` +
        `The nearest are ${rules.nearest(unknown, known).join(", ")}.`,
    );
  return all.filter((listed) => namesOf(listed).some((name) => wanted.includes(name)));
}

/**
 * framelab exercises
 * @param {string[]} names
 * @param {string} [folder] of a course
 */
export async function listExercises(names, folder) {
  const course = await loadExercises(DIST, await courseAt(folder));
  const chosen = chosenIn(course, names.length > 0 ? names : undefined);
  const width = Math.max(...chosen.map(({ name }) => name.length));
  for (const [index, { name, chapter, exercise }] of chosen.entries()) {
    if (chapter !== chosen[index - 1]?.chapter) console.log(chapter);
    const ask = exercise.ask.text.replace(/\s+/g, " ");
    console.log(`  ${name.padEnd(width)}  ${exercise.kind.padEnd("predict".length)}  ${ask}`);
  }
}
