// A course's own shader as a lesson. The sandbox's module reads its uniforms, as it does in the page.

import { explained } from "../../cli/rehearsal.js";

/** @typedef {import("../build/engine.js").BuiltSchema & import("../../www/types.ts").LessonSchema} Schema */
/** @typedef {{ line: number, message: string }} Problem its line counts from 1 within the source */

/**
 * @typedef {object} Made
 * @property {Schema} schema
 * @property {import("../../cli/rehearsal.js").Rehearsal} rehearsal
 * @property {string} path of the author's source
 * @property {string} around the scene's fragment shader, which includes that source
 * @property {Record<string, string>} files those two
 * @property {Problem} [error] the first that the compiler finds
 */

export const SANDBOX = "sandbox";
const LONGEST_SOURCE = 50_000;
const FRAGMENT_STAGE = 1;

/**
 * @param {import("./suite.js").Suite} suite
 * @param {{ id: string, scene: "model" | "plane", source: string }} lesson
 * @param {Record<string, string>} messages those of the sandbox's text
 * @returns {Promise<Made | { refusal: Problem }>}
 */
export async function ownShader(suite, { id, scene, source }, messages) {
  if (source.length > LONGEST_SOURCE)
    return { refusal: { line: 0, message: `A shader may have ${LONGEST_SOURCE} characters.` } };
  const line = source.split("\n").findIndex((text) => /^\s*#\s*include\b/.test(text)) + 1;
  if (line > 0)
    return { refusal: { line, message: "A shader cannot include a file. Copy the code in." } };

  const sandbox = suite.schemaOf(SANDBOX);
  const rehearsal = await suite.rehearsalOf(sandbox);
  const { player } = rehearsal;
  // Apart from the built-in lessons' folders, since a course may use their ids.
  const folder = `course/${id}`;
  const refusal = player.author(folder, scene, source);
  if (refusal) return { refusal: explained(refusal, messages) };
  const schema = {
    ...sandbox,
    id,
    opens: scene === "model" ? "model" : "picture",
    keys: scene === "model" ? sandbox.keys : [],
    params: JSON.parse(player.declared() ?? "[]"),
    runsOn: SANDBOX,
    shader: { folder, scene, source },
  };
  rehearsal.open({ params: [], options: {}, problems: [] });
  rehearsal.mostDraws(0, [[640, 400]]);
  /** @type {Record<string, string>} */
  const all = JSON.parse(player.shaders(false));
  const [path, outer] = [`shaders/${folder}/technique.glsl`, `shaders/${folder}/scene.frag`];
  const around = all[outer] ?? "";
  const files = { [path]: source, [outer]: around };
  return { schema, rehearsal, path, around, files, error: errorIn(suite, outer, all, path) };
}

/**
 * @param {import("./suite.js").Suite} suite
 * @param {string} outer the fragment shader
 * @param {Record<string, string>} all
 * @param {string} own the author's file
 * @returns {Problem | undefined}
 */
function errorIn({ tools }, outer, all, own) {
  const { source, paths } = expand(outer, all);
  const { interpreter, say } = tools.checker.context;
  const error = interpreter.first_error(source, FRAGMENT_STAGE, paths);
  if (!error) return undefined;
  /** @type {import("../../www/glsl/reports.ts").Problem} */
  const problem = JSON.parse(error);
  const line = problem.path === own ? problem.line : 0;
  return { line, message: tools.sentenceOf(problem, say, "en") };
}

/**
 * `#line` numbers each file by its place in `paths`, where the fragment shader is second.
 * @param {string} path
 * @param {Record<string, string>} all
 */
function expand(path, all) {
  const paths = [path, path];
  const lines = (all[path] ?? "").trimEnd().split("\n");
  const expanded = lines.map((text, index) => {
    const name = /^#include "(.+)"/.exec(text)?.[1];
    if (!name) return text;
    const back = index + 1 < lines.length ? `#line ${index + 2} 0` : "";
    return `#line 1 ${paths.push(`shaders/${name}`) - 1}\n${all[`shaders/${name}`]}\n${back}`;
  });
  return { source: expanded.join("\n").trimEnd(), paths };
}
