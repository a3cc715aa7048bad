// The GLSL that a lesson's exercises are made from: its solutions, and their wrong versions.

import { exists, read } from "../../shell.js";
import { itemsIn, withIncludes } from "../listings.js";
import { functionsIn, mistakeOf, shadersOf } from "../techniques.js";

/**
 * @typedef {object} Shelf one file of solutions
 * @property {"gpu" | "cpu"} runsOn
 * @property {string} path
 * @property {string[]} functions the names of its own
 * @property {{ name: string, code: string }[]} items all that it has or includes, in order
 * @property {{ name: string, code: string, pitfall?: string, replaces?: string }[]} wrong
 * @property {boolean} [isPrivate] it is a course's own, so students need not be given it
 * @property {boolean} [isBroken] it does not compile, which has been reported
 * @property {string[]} [uniforms] those that its functions could read
 */

/**
 * @param {"gpu" | "cpu"} runsOn
 * @param {string} path
 * @param {string} wrongPath
 * @returns {Shelf[]}
 */
function shelfAt(runsOn, path, wrongPath) {
  if (!exists(path)) return [];
  const wrong = exists(wrongPath) ? itemsIn(wrongPath) : [];
  // What follows a prototype calls on the shader that includes the file, so it cannot run alone.
  const prototype = /^\w+ \w+\([^)]*\);/m.exec(read(path))?.index ?? Infinity;
  const own = functionsIn(path);
  const dependent = own.filter(({ start }) => start > prototype).map(({ name }) => name);
  return [
    {
      runsOn,
      path,
      functions: own.map(({ name }) => name).filter((name) => !dependent.includes(name)),
      items: withIncludes(path)
        .flatMap(itemsIn)
        .filter(({ name }) => !dependent.includes(name))
        .map(({ name, code }) => ({ name, code })),
      wrong: wrong.map(({ name, code, comment }) => ({
        name,
        code,
        ...mistakeOf({ comment: comment.replaceAll("\n//", "") }),
      })),
    },
  ];
}

/** @param {string} id of a lesson */
export const shelvesOf = (id) => [
  ...shadersOf(id).flatMap((path) => shelfAt("gpu", path, `shaders/${id}/pitfalls.glsl`)),
  ...shelfAt("cpu", `exercises/${id}.glsl`, `exercises/${id}.wrong.glsl`),
];
