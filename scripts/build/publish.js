// From the staging folder to the site. Each inner file gets a hash in its name, so that a page or
// a cache of one release never mixes with the files of another.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { filesUnder, write } from "../shell.js";

/** Pages name these, and the `framelab` command reads them. */
const OUTER =
  /^((thumbnails|authoring)\/|catalog\.json$|[^/]*\.(html|css|svg|txt|ts)$|(framelab|site|embed|scorm|checking|glsl)\.js$)/;

/** @param {string} folder */
const pathsIn = (folder) => filesUnder(folder).map((file) => file.slice(folder.length + 1));

/**
 * A module shares its hash with its script, and any other folder has one for all its files, which
 * keeps the list short enough to go into `framelab.js`.
 * @param {string} path
 */
const groupOf = (path) => /^engine\/[^.]+\.|^[^/]+\//.exec(path)?.[0] ?? path;

/**
 * @param {(string | Buffer)[]} parts
 */
export function shortHash(...parts) {
  const hash = parts.reduce((hash, part) => hash.update(part), createHash("sha256"));
  return hash.digest("hex").slice(0, 8);
}

/**
 * By how their paths begin, the hashes of the inner files.
 * @param {Map<string, Buffer>} files
 */
export function hashesOf(files) {
  /** @type {Record<string, string>} */
  const hashes = {};
  for (const path of [...files.keys()].filter((path) => !OUTER.test(path)).sort())
    hashes[groupOf(path)] = shortHash(hashes[groupOf(path)] ?? "", path, files.get(path) ?? "");
  return hashes;
}

/** @param {string} stage */
export function hashInnerFiles(stage) {
  return hashesOf(new Map(pathsIn(stage).map((path) => [path, readFileSync(`${stage}/${path}`)])));
}

/**
 * As `www/downloads/published.ts` expects it.
 * @param {string} path
 * @param {Record<string, string>} hashes
 */
export function nameOf(path, hashes) {
  const hash = OUTER.test(path) ? undefined : hashes[groupOf(path)];
  return hash ? path.replace(/\.\w+$/, `.${hash}$&`) : path;
}

/**
 * Also removes whatever else is in `outdir`.
 * @param {string} stage
 * @param {string} outdir
 * @param {Record<string, string>} hashes
 */
export function publish(stage, outdir, hashes) {
  const stale = new Set(existsSync(outdir) ? pathsIn(outdir) : []);
  for (const path of pathsIn(stage)) {
    const name = nameOf(path, hashes);
    if (!stale.delete(name) || name === path)
      write(`${outdir}/${name}`, readFileSync(`${stage}/${path}`));
  }
  for (const path of stale) rmSync(`${outdir}/${path}`);
}

/**
 * A new page must not be given the old scripts and styles from a cache.
 * @param {string} page
 * @param {string} stage
 */
export function withVersions(page, stage) {
  return page.replace(
    /(?<= (?:src|href)=")\w+\.(?:js|css)(?=")/g,
    (name) => `${name}?v=${shortHash(readFileSync(`${stage}/${name}`))}`,
  );
}
