// What students get of a lesson with secret exercises: cases and their values, and no solution.

import { declarationsIn } from "./declarations.js";

/** @typedef {import("../../www/exercises/types.ts").Exercise} Exercise */
/** @typedef {import("../../www/exercises/types.ts").Coding} Coding */
/** @typedef {import("../build/exercises/exercises.js").Written} Written */
/** @typedef {import("../build/exercises/checker.js").Tools} Tools */

/**
 * By name, each secret function as a blank one that gives zeros.
 * @param {Written[]} exercises
 * @returns {Map<string, string>}
 */
export function blanksOf(exercises) {
  return new Map(
    exercises.flatMap(({ exercise, samples: { blank } }) =>
      blank && "function" in exercise ? [[exercise.function, blank]] : [],
    ),
  );
}

/**
 * The comment above a function goes too, since it is likely to say how the function works.
 * @param {string} source
 * @param {Map<string, string>} blanks
 */
export function withBlanks(source, blanks) {
  return declarationsIn(source).reduceRight((text, { name, from, end }) => {
    const blank = blanks.get(name);
    return blank ? text.slice(0, from) + blank + text.slice(end) : text;
  }, source);
}

/**
 * All of an exercise's GLSL that the page has to run, with what that is given.
 * @param {Exercise} exercise
 * @param {boolean} isSecret
 * @param {Tools} tools
 */
function codeOf(exercise, isSecret, { givenTo }) {
  if (exercise.kind === "predict") return [];
  const likes = exercise.mistakes.map(({ like }) => like);
  if (exercise.kind === "set") return [exercise.goal, ...likes];
  const { starter, solution, picture, prepare = "", also } = exercise;
  const own = [starter, solution, picture?.source ?? ""];
  const all = isSecret ? own : [...own, prepare, ...also, ...likes];
  return all.flatMap((code) => [code, givenTo(exercise, code)]);
}

/**
 * @param {Coding} exercise
 * @param {Tools} tools
 * @returns {Coding}
 */
function withValuesAlone(exercise, { checker }) {
  return {
    ...exercise,
    secret: checker.valuesOf(exercise),
    solution: "",
    prepare: undefined,
    also: [],
    mistakes: exercise.mistakes.map((mistake) => ({ ...mistake, like: "" })),
  };
}

/**
 * The exercise as students get it.
 * @param {Written} written
 * @param {Map<string, string>} blanks
 * @param {Tools} tools
 * @param {import("../build/mistakes.js").Mistakes} mistakes
 * @returns {Exercise}
 */
export function sealed({ exercise, place, samples }, blanks, tools, mistakes) {
  const isSecret = samples.blank !== undefined;
  const code = codeOf(exercise, isSecret, tools).flatMap(tools.tokensOf);
  const called = code.flatMap(({ text }, index) => (code[index + 1]?.text === "(" ? text : []));
  for (const name of blanks.keys()) {
    const isOwn = isSecret && "function" in exercise && exercise.function === name;
    if (called.includes(`right_${name}`) || (!isOwn && called.includes(name)))
      mistakes.add(
        place,
        `${exercise.id}: It needs the function ${name}, which is secret, so students do not get it.`,
      );
  }
  if (!("function" in exercise)) return exercise;
  const given = exercise.given.filter(({ name }) => !blanks.has(name));
  return { ...(isSecret ? withValuesAlone(exercise, tools) : exercise), given };
}
