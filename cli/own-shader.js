// A course's own shader as a lesson. The sandbox's module reads its uniforms, as it does in the page.

import { Rehearsal } from "./rehearsal.js";

/** @typedef {import("../www/types.ts").LessonSchema & { module: string }} Schema */
/**
 * @typedef {object} Made
 * @property {Schema} schema
 * @property {string} path of the author's source
 * @property {Record<string, string>} files that source, and the scene's shader around it
 * @property {{ source: string, paths: string[] }} fragment the two together, for the interpreter
 */

/**
 * A problem's line counts from 1 within the source.
 * @param {Schema} sandbox
 * @param {{ id: string, scene: "model" | "plane", source: string }} lesson
 * @param {(path: string) => string} fileOf finds a file of the suite
 * @param {Record<string, string>} messages those of the sandbox's text
 * @returns {Promise<(Made & { problem?: undefined }) | { problem: { line: number, message: string } }>}
 */
export async function ownShader(sandbox, { id, scene, source }, fileOf, messages) {
  const rehearsal = await Rehearsal.of(sandbox, fileOf);
  const { player } = rehearsal;
  const refusal = player.author(id, scene, source);
  if (refusal) return { problem: explained(refusal, messages) };
  const schema = {
    ...sandbox,
    id,
    opens: scene === "model" ? "model" : "picture",
    keys: scene === "model" ? sandbox.keys : [],
    params: JSON.parse(player.declared() ?? "[]"),
    shader: { runsOn: sandbox.id, scene, source },
  };
  rehearsal.open({ params: [], options: {}, problems: [] });
  rehearsal.mostDraws(0, [[640, 400]]);
  /** @type {Record<string, string>} */
  const all = JSON.parse(player.shaders(false));
  const [path, around] = [`shaders/${id}/technique.glsl`, `shaders/${id}/scene.frag`];
  const files = { [path]: source, [around]: all[around] ?? "" };
  return { schema, path, files, fragment: expand(around, all) };
}

/**
 * @param {string} refusal the player's JSON, whose message may be a key of `messages` and a name
 * @param {Record<string, string>} messages
 * @returns {{ path: string, line: number, message: string }}
 */
export function explained(refusal, messages) {
  const { path, line, message } = JSON.parse(refusal);
  const [key, name] = message.split(" ");
  return { path, line, message: messages[key]?.replaceAll("{name}", name) ?? message };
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
