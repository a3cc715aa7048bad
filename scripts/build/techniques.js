// Each lesson's technique and pitfall files, and the functions in them.

import { parser as rust } from "@lezer/rust";
import { exists, read } from "../shell.js";

/** @param {{ id: string, chapter: string }} lesson */
export function folderOf({ id, chapter }) {
  return `src/lessons/${chapter}/${id.replaceAll("-", "_")}`;
}

/**
 * A blank lesson's technique is an example for each scene, which the reader replaces. So it
 * declares uniforms, and no pitfall or formula would stay true of it.
 * @param {{ id: string }} lesson
 */
export const isBlank = ({ id }) => id === "sandbox";

/**
 * Where a lesson's technique is, if that is in GLSL.
 * @param {string} id
 */
export const shadersOf = (id) =>
  (isBlank({ id }) ? ["model", "plane"] : ["technique"]).map((it) => `shaders/${id}/${it}.glsl`);

/**
 * The paths of those that the lesson has, its Rust first.
 * @param {{ id: string, chapter: string }} lesson
 * @param {"technique" | "pitfalls"} kind
 */
export function filesOf(lesson, kind) {
  const { id } = lesson;
  const shaders = kind === "technique" ? shadersOf(id) : [`shaders/${id}/${kind}.glsl`];
  return [`${folderOf(lesson)}/${kind}.rs`, ...shaders].filter(exists);
}

/**
 * @typedef {object} Definition offsets count from the start of the file
 * @property {string} name
 * @property {string} returns empty if it returns nothing
 * @property {number} start of the signature
 * @property {number} body the opening brace
 * @property {number} end just past the closing brace
 * @property {string} comment the lines above it
 */

/**
 * @param {string} path
 * @returns {Definition[]}
 */
export function functionsIn(path, source = read(path)) {
  const found = path.endsWith(".rs") ? rustFunctions(source) : glslFunctions(source);
  return found.map((found) => {
    const lines = source.slice(0, found.start).split("\n");
    const first = lines.slice(0, -1).findLastIndex((line) => !/^ *(\/\/|#\[)/.test(line)) + 1;
    const comment = lines.slice(first).join("\n");
    return { ...found, comment: comment.replace(/\n *\/\/+/g, "") };
  });
}

/** @param {string} source */
function rustFunctions(source) {
  /** @type {Omit<Definition, "comment">[]} */
  const found = [];
  rust.parse(source).iterate({
    enter({ name, node, from, to }) {
      const [identifier, parameters, block] = ["BoundIdentifier", "ParamList", "Block"].map(
        (part) => node.getChild(part),
      );
      if (name !== "FunctionItem" || !identifier || !parameters || !block) return true;
      const returns =
        /->\s*(.*?)\s*(?:\bwhere\b|$)/s.exec(source.slice(parameters.to, block.from))?.[1] ?? "";
      found.push({
        name: source.slice(identifier.from, identifier.to),
        returns,
        start: from,
        body: block.from,
        end: to,
      });
      return false;
    },
  });
  return found;
}

/**
 * Our shaders begin a function and close it at the start of a line.
 * @param {string} source
 */
function glslFunctions(source) {
  return [...source.matchAll(/^((\w+) (\w+)\([^)]*\)\s*)\{.*?^\}/gms)].map((match) => {
    const [whole, signature = "", type = "", name = ""] = match;
    const [start, returns] = [match.index, type === "void" ? "" : type];
    return { name, returns, start, body: start + signature.length, end: start + whole.length };
  });
}

/**
 * What a pitfall's comment says of it: "The mistake `flag`, in place of `function`".
 * @param {Pick<Definition, "comment">} definition
 */
export function mistakeOf({ comment }) {
  const [, pitfall, replaces] = /The mistake `(\w+)`, in place of `(\w+)`/.exec(comment) ?? [];
  return pitfall && replaces ? { pitfall, replaces } : undefined;
}
