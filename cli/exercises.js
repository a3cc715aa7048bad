// The exercises of the built suite, and the checker that marks answers to them.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST } from "./suite.js";

/**
 * @typedef {object} Listed
 * @property {string} name `lesson/id`
 * @property {string} lesson
 * @property {string} chapter
 * @property {import("../www/exercises/types.ts").Exercise} exercise
 */

/** @param {string} [site] */
export async function loadExercises(site = DIST) {
  /** @type {typeof import("../www/checking.ts")} */
  const rules = await import(pathToFileURL(`${site}/checking.js`).href);
  const read = (/** @type {string} */ path) => readFileSync(`${site}/${rules.publishedPath(path)}`);
  const readJson = (/** @type {string} */ path) => JSON.parse(String(read(path)));
  /** @type {import("../www/types.ts").Schema[]} */
  const catalog = readJson("catalog.json");
  /** @type {Listed[]} */
  const all = catalog.flatMap(({ id: lesson, chapter }) => {
    /** @type {import("../www/types.ts").Guide} */
    const { exercises } = readJson(`lessons/en/guides/${lesson}.json`);
    return exercises.map((exercise) => ({
      name: `${lesson}/${exercise.id}`,
      lesson,
      chapter,
      exercise,
    }));
  });
  const interpreter = await WebAssembly.compile(read("engine/glsl.wasm"));
  return { all, rules, startChecker: () => rules.startChecker(interpreter) };
}
