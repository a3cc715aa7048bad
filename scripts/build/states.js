// A section's `state` block, and the query of a link or a preset: `name=value`, joined by `&` or lines.

import { Mistake, unknown } from "./mistakes.js";

/** @typedef {import("../../www/types.ts").SectionState} State */

/** The reserved names of a link that change the picture, with what each takes. */
const OPTIONS = {
  view: /^(color|depth|stencil|overdraw)$/,
  paused: /^[01]$/,
  tick: /^(\d{1,4}|[12]\d{4})$/,
};
const ROWS = ["actions", "file", "presets"];

/** @param {string} text */
export const listIn = (text) => text.split(",").flatMap((name) => name.trim() || []);

/** @param {string} query */
export const pairsIn = (query) => [
  ...new URLSearchParams(
    query
      .split("\n")
      .map((line) => line.trim().replace(/^(\w+) *= */, "$1="))
      .join("&"),
  ),
];

/** @param {Record<string, string>} params */
export const formatPairs = (params) => String(new URLSearchParams(params));

/**
 * @param {import("./pictures.js").Pictures} pictures
 * @param {string} name a parameter or an option
 * @param {string} text
 */
export function checkPair(pictures, name, text) {
  if (!Object.hasOwn(OPTIONS, name)) return pictures.check(name, text);
  const takes = OPTIONS[/** @type {keyof typeof OPTIONS} */ (name)];
  if (!takes.test(text)) throw new Mistake(`${name} cannot be "${text}".`, `${name}=`);
}

/**
 * Each name is one of the head's `parts`, or stands for itself.
 * @param {string} list
 * @param {Record<string, string | string[]>} parts
 */
export const partsIn = (list, parts) =>
  listIn(list).flatMap((name) => (Object.hasOwn(parts, name) ? (parts[name] ?? []) : name));

/**
 * Each query goes on top of those before it.
 * @param {(import("./mistakes.js").Place & { query: string })[]} queries
 * @param {import("./pictures.js").Pictures} pictures
 * @param {import("./texts.js").Head} head
 * @param {import("./mistakes.js").Mistakes} mistakes
 * @returns {State}
 */
export function readState(queries, pictures, head, mistakes) {
  /** @type {State} */
  const state = { params: {}, omit: [] };
  const last = queries.at(-1);
  if (!last) return state;
  const controls = [...pictures.schema.params.map(({ name }) => name), ...ROWS];
  const formulas = [...head.formulas.flatMap(({ id }) => id || []), "readouts"];
  /** @type {(kind: string, text: string, known: string[]) => string[]} */
  const among = (kind, text, known) => {
    const stranger = listIn(text).find((name) => !known.includes(name));
    if (stranger) throw unknown(kind, stranger, known);
    return listIn(text);
  };
  const pairs = queries.flatMap((place) => pairsIn(place.query).map((pair) => ({ place, pair })));
  for (const { place, pair } of pairs) {
    const [name, text] = pair;
    const take = () => {
      if (name === "show") state.show = among("control", text, controls);
      else if (name === "formulas") state.formulas = among("formula", text, formulas);
      else if (name === "omit") state.omit = partsIn(text, head.parts);
      else if (name.includes("?") || name === "section")
        throw new Mistake('Of an address, take only the values after its "?", without "section".');
      else {
        checkPair(pictures, name, text);
        if (name === "view") state.view = text;
        else if (name === "paused") state.paused = text === "1" || undefined;
        else if (name === "tick") state.tick = Number(text);
        else state.params[name] = text;
      }
    };
    mistakes.during(place, take, `${name}=`);
  }
  state.params = pictures.settle(state.params);
  for (const part of state.omit)
    mistakes.during(last, () => pictures.require(part, { ...state, omit: [] }), "omit=");
  return state;
}
