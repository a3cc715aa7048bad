// The PATH, as a shell is given it.

import { mkdtempSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/**
 * The line that puts these folders before the others.
 * @param {string[]} folders
 */
export function exportLine(folders) {
  const quoted = [...new Set(folders)].map((folder) => folder.replace(/["$`\\]/g, "\\$&"));
  return `export PATH="${[...quoted, "$PATH"].join(delimiter)}"`;
}

/**
 * Another name for a folder: a link among the temporary files, which outlives this process.
 * @param {string} folder
 */
export function withoutSpaces(folder) {
  const link = join(mkdtempSync(join(tmpdir(), "framelab-tools-")), "bin");
  symlinkSync(folder, link, "junction");
  return link;
}
