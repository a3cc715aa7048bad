// Finds modules that import each other. Each folder is checked by itself, with everything under one
// of its entries counted as that entry, so two folders that lean on each other are found as well.

import { dirname, posix } from "node:path";
import { filesUnder, read } from "./shell.js";

/** @typedef {[from: string[], to: string[]]} Import each end as the parts of its module's path */

/** @param {string} file */
const partsOf = (file) => file.replace(/(\/mod)?\.\w+$/, "").split("/");

/**
 * Imports of types count too.
 * @param {string} file
 * @param {string} source
 * @returns {Import[]}
 */
export function scriptImports(file, source) {
  const paths = [...source.matchAll(/\b(?:from|import) "(\.[^"]+\.[jt]s)"/g)];
  return paths.map(([, path = ""]) => [partsOf(file), partsOf(posix.join(dirname(file), path))]);
}

/**
 * What a module names by a path. A parent's own items, and those that it passes on, are the parent's.
 * @param {string} file
 * @param {string} source
 * @returns {Import[]}
 */
export function rustImports(file, source) {
  const own = partsOf(file);
  const code = source.replace(/\/\/.*/g, "").split(/^#\[cfg\(.*test.*\)\]\nmod tests \{/m)[0] ?? "";
  const paths = code.matchAll(/\b(crate::|(?:super::)+)((?:[a-z_]\w*::)*)(\{[^;]*\}|[a-z_]\w*)?/g);
  return [...paths].flatMap(([, start = "", middle = "", last = ""]) => {
    const base = start === "crate::" ? ["src"] : own.slice(0, -start.length / "super::".length);
    const names = last.replace(/[{}\s]/g, "").split(",");
    return names.map(
      (name) => /** @type {Import} */ ([own, [...base, ...(middle + name).split("::")]]),
    );
  });
}

/**
 * Each as `folder: a → b → a`.
 * @param {Import[]} imports
 */
export function findCycles(imports) {
  /** By folder, which entries each entry imports. @type {Map<string, Map<string, Set<string>>>} */
  const folders = new Map();
  for (const [from, to] of imports) {
    const depth = from.findIndex((part, index) => part !== to[index]);
    const [a, b] = [from[depth], to[depth]];
    if (!a || !b) continue;
    const folder = from.slice(0, depth).join("/");
    const edges = folders.get(folder) ?? new Map();
    folders.set(folder, edges.set(a, (edges.get(a) ?? new Set()).add(b)));
  }
  return [...folders].flatMap(([folder, edges]) => {
    const done = new Set();
    /** @type {(entry: string, path: string[]) => string[]} */
    const visit = (entry, path) => {
      if (path.includes(entry))
        return [`${folder}: ${[...path.slice(path.indexOf(entry)), entry].join(" → ")}`];
      if (done.has(entry)) return [];
      const cycles = [...(edges.get(entry) ?? [])].flatMap((next) => visit(next, [...path, entry]));
      done.add(entry);
      return cycles;
    };
    return [...edges.keys()].flatMap((entry) => visit(entry, []));
  });
}

export function importCycles() {
  const files = ["src", "www", "scripts", "cli"].flatMap(filesUnder);
  const imports = files.flatMap((file) => {
    if (/\/tests(\.rs$|\/)|^src\/testing\.rs$/.test(file)) return [];
    if (file.endsWith(".rs")) return rustImports(file, read(file));
    return /\.[jt]s$/.test(file) ? scriptImports(file, read(file)) : [];
  });
  return findCycles(imports);
}
