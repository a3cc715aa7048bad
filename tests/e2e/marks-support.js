import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { loadExercises } from "../../cli/exercises.js";
import { commandFor } from "../../scripts/command.js";
import { SITE } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "framelab-"));
export const command = commandFor(SITE, folder);
after(() => rmSync(folder, { recursive: true }));

export const framelab = (cwd, ...args) =>
  spawnSync(process.execPath, [command, ...args], { cwd, encoding: "utf8" });

export const { all: EXERCISES } = await loadExercises(SITE);

export const FOG =
  "float linear_fog(float d, float start, float end) {\n  return 1.0 - clamp((d - start) / (end - start), 0.0, 1.0);\n}";
export const UNCLAMPED =
  "float linear_fog(float d, float start, float end) { return (end - d) / (end - start); }";
export const DIFFUSE = "float diffuse(vec3 n, vec3 l) { return max(0.0, dot(l, n)); }";

export const handIn = (student, answers, changes) =>
  JSON.stringify({ version: 1, course: "framelab", student, answers, ...changes });

/** A CSV's rows, each by the names of its columns. */
export function rowsOf(csv) {
  const lines = [[]];
  for (const [, quoted, plain, end] of csv.matchAll(/(?:"((?:[^"]|"")*)"|([^",\n]*))([,\n])/gy)) {
    lines.at(-1).push(plain ?? quoted.replaceAll('""', '"'));
    if (end === "\n") lines.push([]);
  }
  const [head, ...rows] = lines.slice(0, -1);
  return rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));
}
