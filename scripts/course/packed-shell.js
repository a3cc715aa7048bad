// Stands in for `scripts/shell.js` in the npm package, which has no checkout. The suite's own texts
// and sources come from the archive that `scripts/build/authoring.js` packs.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** @type {Map<string, string>} */
const files = new Map(
  JSON.parse(String(gunzipSync(readFileSync(new URL("sources.json.gz", import.meta.url))))),
);

export class Failure extends Error {}

/** @param {string} path */
export const exists = (path) => files.has(path);

/** @param {string} path */
export function read(path) {
  const text = files.get(path);
  if (text === undefined) throw new Error(`The package has no ${path}.`);
  return text;
}

/** @param {string} path */
export const filesUnder = (path) =>
  [...files.keys()].filter((file) => file === path || file.startsWith(`${path}/`));

/** @param {string} path */
export function write(path) {
  throw new Error(`The package's compiler writes nothing, so not ${path} either.`);
}
