// The `framelab` command takes the `dist/` beside it, and tests and the benchmark may have another.

import { cpSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";

/**
 * Lays out a package in an empty folder, and returns the path of its command.
 * @param {string} site
 * @param {string} folder
 */
export function commandFor(site, folder) {
  for (const path of ["cli", "package.json"])
    cpSync(path, `${folder}/${path}`, { recursive: true });
  symlinkSync(resolve(site), `${folder}/dist`, "junction");
  symlinkSync(resolve("node_modules"), `${folder}/node_modules`, "junction");
  return `${folder}/cli/framelab.js`;
}
