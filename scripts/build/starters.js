// The file to take home from each lesson: `starters/<id>.js` as one page that needs nothing else.

import { existsSync, readFileSync } from "node:fs";
import { Failure, filesUnder, read } from "../shell.js";
import { itemsIn, selfContained } from "./listings.js";
import { escapeHtml } from "./markdown.js";
import { filesOf, functionsIn } from "./techniques.js";

/** @typedef {{ name: string, text: string }} Piece a definition with the comment above it */
/** @typedef {(at: number, message: string) => never} Refuse `at` counts into the starter's source */

const IMPORT = /^import \{([^}]*)\} from "\.\/(helpers\/\w+\.js)";\n/gm;

/**
 * @param {{ id: string, chapter: string }} lesson
 * @param {{ title: string, summary: string }} text
 */
export function starterPage(lesson, { title, summary }, path = `starters/${lesson.id}.js`) {
  if (!existsSync(path)) throw new Failure(`${path} is missing: every lesson has a starter.`);
  const source = read(path);
  /** @type {Refuse} */
  const refuse = (at, message) => {
    throw new Failure(`${path}:${source.slice(0, at).split("\n").length}: ${message}`);
  };
  const caption = /^(?:\/\/.*\n)+/.exec(source)?.[0] ?? refuse(0, "it must begin with a comment");
  const technique = filesOf(lesson, "technique");
  checkNames(source, technique, refuse);
  const script = withShaderFunctions(source, technique, refuse)
    .slice(caption.length)
    .replace(IMPORT, "")
    .trim();
  const helpers = helpersOf(source, refuse);
  const pictures = picturesOf(source, refuse);
  const output = helpers.includes('querySelector("output")') ? " <output></output>" : "";

  return [
    "<!doctype html>",
    `<!-- ${summary} -->`,
    '<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>${escapeHtml(title)}: a framelab starter, under the MIT licence</title>`,
    '<body style="max-width: 960px; margin: 1em auto; font: 17px / 1.5 system-ui">',
    '<canvas width="960" height="600" style="width: 100%"></canvas>',
    `<p>${escapeHtml(caption.replace(/^\/\/ ?/gm, "").trim())}${output}</p>`,
    `<script type="module">\n${script}\n</script>`,
    ...(helpers ? ["", HELPERS_NOTE, `<script>\n${helpers}\n</script>`] : []),
    ...pictures,
    "",
  ].join("\n");
}

const HELPERS_NOTE = "<!-- Helpers. A module runs last, so the script above can use them. -->";

/**
 * A name with an underscore claims to be the technique's own, in JavaScript.
 * @param {string} source
 * @param {string[]} technique paths
 * @param {Refuse} refuse
 */
function checkNames(source, technique, refuse) {
  const known = technique.flatMap((path) => functionsIn(path)).map(({ name }) => name);
  for (const { 1: name = "", index } of source.matchAll(/^(?:function|const) ([a-z]+_\w+)/gm))
    if (!known.includes(name)) refuse(index, `the technique has no function "${name}"`);
}

/**
 * Replaces each line `#technique NAME…` with those functions, and all that they call.
 * @param {string} source
 * @param {string[]} technique paths
 * @param {Refuse} refuse
 */
function withShaderFunctions(source, technique, refuse) {
  const items = technique.filter((path) => path.endsWith(".glsl")).flatMap(itemsIn);
  return source.replace(/^#technique (.*)$/gm, (_, /** @type {string} */ list, at) => {
    const named = (list.match(/\S+/g) ?? []).map(
      (name) =>
        items.find((item) => item.name === name) ??
        refuse(at, `the technique's shader has no function "${name}"`),
    );
    // A backtick in a comment would end the JavaScript string.
    return selfContained(named).replaceAll("`", "'");
  });
}

/**
 * The helpers that a starter imports, and those that they use in turn.
 * @param {string} source
 * @param {Refuse} refuse
 */
function helpersOf(source, refuse) {
  const names = [...source.matchAll(IMPORT)].flatMap(({ 1: list = "", 2: file, index }) => {
    const offered = existsSync(`starters/${file}`) ? exportsOf(`starters/${file}`) : [];
    return [...(list.match(/\w+/g) ?? [])].map((name) =>
      offered.some((piece) => piece.name === name)
        ? name
        : refuse(index, `${file} has no helper "${name}"`),
    );
  });
  return joined(needed(filesUnder("starters/helpers").flatMap(exportsOf), names));
}

/**
 * A blank line parts one helper from the next, and none holds one.
 * @param {string} path
 * @returns {Piece[]}
 */
function exportsOf(path) {
  return read(path)
    .split("\n\n")
    .flatMap((text) => {
      const name = /^export (?:async )?\w+ (\w+)/m.exec(text)?.[1];
      return name ? [{ name, text: text.replace(/^export /m, "").trim() }] : [];
    });
}

/**
 * The named pieces with all that they call or name in capitals, in their own order.
 * @param {Piece[]} pieces
 * @param {string[]} names
 */
function needed(pieces, names) {
  const wanted = new Set(names);
  for (const name of wanted) {
    const code = pieces.find((piece) => piece.name === name)?.text.replace(/\/\/.*/g, "") ?? "";
    for (const [word] of code.matchAll(/(?<![\w.])(?:\w+(?=\()|[A-Z_]+\b)/g)) wanted.add(word);
  }
  return pieces.filter(({ name }) => wanted.has(name));
}

/**
 * One-liners stand together, and the rest apart.
 * @param {Piece[]} pieces
 */
function joined(pieces) {
  const isShort = (/** @type {Piece | undefined} */ piece) => !piece?.text.includes("\n");
  return pieces
    .map(
      (piece, index) => `${isShort(piece) && isShort(pieces[index - 1]) ? "" : "\n"}${piece.text}`,
    )
    .join("\n")
    .trim();
}

/**
 * An element for each `loadImage("NAME")`, which holds that picture of the suite's pixel art.
 * @param {string} source
 * @param {Refuse} refuse
 */
function picturesOf(source, refuse) {
  return [...source.matchAll(/loadImage\("(.*?)"\)/g)].map(({ 1: name, index }) => {
    const path = `assets/pixel-art/${name}.png`;
    if (!existsSync(path)) refuse(index, `there is no picture ${path}`);
    return `<img id="${name}" hidden src="data:image/png;base64,${readFileSync(path, "base64")}">`;
  });
}
