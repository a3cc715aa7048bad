// The data of a `set` exercise. Its goal is GLSL in which the lesson's parameters are variables.

import { Mistake, unknown } from "../mistakes.js";
import { formatPairs, pairsIn } from "../states.js";
import { oneOf, samplesIn } from "./fields.js";

/** @typedef {import("../../../www/exercises/types.ts").Read} Read */
/** @typedef {import("./exercises.js").Scene} Scene */

export const SETTING_KEYS = ["goal", "solution", "right", "wrong"];

/** A name that is not a call or a field, with any choice that it is compared with. */
const NAME = /(?<![.\w"])([A-Za-z_]\w*)\b(?!\s*\()(?:(\s*[=!]=\s*)"([^"]*)")?/g;

/**
 * @param {import("../pictures.js").Pictures} pictures
 * @param {string} name
 * @returns {Read}
 */
export function readOf({ schema }, name) {
  const spec = schema.params.find((spec) => spec.name === name);
  if (!spec)
    throw unknown(
      "parameter",
      name,
      schema.params.map(({ name }) => name),
    );
  const { kind, choices, min, max } = spec;
  if (kind === "text" || kind === "list")
    throw new Mistake(`${name} is a ${kind}, which an exercise cannot work with.`);
  return { name, kind, default: spec.default, choices, min, max };
}

/** @param {Read} read */
function typeOf({ kind, default: usual }) {
  if (kind === "vector" || kind === "camera") return `vec${usual.split(",").length}`;
  return kind === "color" ? "vec3" : kind === "choice" ? "int" : kind;
}

/**
 * @param {import("./fields.js").Field} block
 * @param {Scene} scene
 * @param {import("../../../www/types.ts").SectionState} state
 * @returns {import("./exercises.js").Data | undefined}
 */
export function readSetting(block, { pictures, shelves, tools }, state) {
  const names = pictures.schema.params.map(({ name }) => name);
  const known = block.get("mistakes").entries.map((entry) => entry.get("like"));
  const mentioned = [block.get("goal"), ...known].flatMap(
    (field) =>
      field.need((text) =>
        [...text.matchAll(NAME)]
          .filter(([, name = ""]) => names.includes(name))
          .map(([, name = ""]) => readOf(pictures, name)),
      ) ?? [],
  );
  const reads = [...new Map(mentioned.map((read) => [read.name, read])).values()];
  const given = shelves.flatMap(({ items }) => items);

  /** A parameter may be named as one of GLSL's own words is, so each gets a prefix. */
  const conditionOf = (/** @type {string} */ text) => {
    const glsl = text.replace(NAME, (whole, name, operator, choice) => {
      const { choices } = reads.find((read) => read.name === name) ?? {};
      if (!choices) return whole;
      return `u_${name}${operator ? operator + choices.indexOf(oneOf("choice", choices)(choice)) : ""}`;
    });
    const parameters = reads.map((read) => `${typeOf(read)} u_${read.name}`).join(", ");
    const code = `bool goal(${parameters}) { ${/[;}]$/.test(glsl) ? glsl : `return ${glsl};`} }`;
    const source = `${tools.givenTo({ given }, code)}\n${code}`.trim();
    tools.declarationIn([], source, "goal");
    return source;
  };
  const paramsOf = (/** @type {string} */ query) => {
    for (const [name, text] of pairsIn(query)) pictures.check(name, text);
    return Object.fromEntries(pairsIn(query));
  };
  const answerOf = (/** @type {string} */ query) =>
    formatPairs(pictures.settle({ ...state.params, ...paramsOf(query) }));
  const goal = block.get("goal").read(conditionOf);
  const solution = block.get("solution").need(paramsOf);
  const likes = known.map((field) => field.read(conditionOf));
  const [right = [], wrong = []] = ["right", "wrong"].map((it) =>
    samplesIn(block.get(it), answerOf),
  );
  if (!goal || !solution) return undefined;
  right.unshift(...samplesIn(block.get("solution"), answerOf));
  return { data: { kind: "set", goal, reads, solution }, likes, samples: { right, wrong } };
}
