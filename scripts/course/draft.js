// An author's lesson file, read but not yet compiled: its head, its shader and the rest of its text.

import { Field } from "../build/exercises/fields.js";
import { blocksIn } from "../build/markdown.js";
import { HEAD_KEYS, readHead } from "../build/texts.js";

/** @typedef {import("../build/texts.js").Passage} Passage */
/** @typedef {import("../build/texts.js").Head} Head */
/** @typedef {import("../build/mistakes.js").Mistakes} Mistakes */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} file
 * @property {Field} fields of its head
 * @property {import("../build/texts.js").Parts} parts whose body has blank lines for the shader
 * @property {Passage[]} shaders each from its first line of code
 */

/** Those that a built-in lesson's head does not have. */
const OWN_KEYS = ["scene", "thumbnail"];

/**
 * Our own heads are well formed further down. An author's may have a table where words belong.
 * @param {Field} fields
 */
function checkDepths(fields) {
  for (const field of fields.entries) {
    if (field.name === "formulas")
      for (const formula of field.items) {
        formula.allow(["id", "when", "caption", "tex"]);
        for (const entry of formula.entries) entry.read(String);
      }
    else if (!field.isTable) for (const item of field.items) item.read(String);
    else
      for (const entry of field.entries) {
        const leaves = { choices: () => entry.entries, parts: () => entry.items }[field.name];
        for (const leaf of leaves?.() ?? [entry]) leaf.read(String);
      }
  }
}

/**
 * @param {Passage} body
 * @param {Mistakes} mistakes
 */
function takeShaders(body, mistakes) {
  const lines = body.raw.split("\n");
  const shaders = blocksIn(body, mistakes).flatMap(({ token, path, line, raw }) => {
    if (token.type !== "code" || !/^glsl\s+shader$/.test(token.lang ?? "")) return [];
    const first = line - body.line;
    lines.fill("", first, first + raw.trimEnd().split("\n").length);
    return { path, line: line + 1, raw: `${token.text}\n` };
  });
  return { shaders, body: { ...body, raw: lines.join("\n") } };
}

/**
 * Unset if its head cannot be read.
 * @param {{ id: string, file: string, place: import("../build/mistakes.js").Place }} entry
 * @param {import("./folder.js").Folder} folder
 * @param {Mistakes} mistakes
 * @returns {Draft | undefined}
 */
export function readDraft({ id, file, place: listed }, folder, mistakes) {
  const source = mistakes.during(listed, () => folder.text(file));
  if (source === undefined) return undefined;
  const path = folder.pathOf(file);
  const [, above = "", yaml, rest = ""] = /^(\s*)---[ \t]*\n(.*?)\n---[ \t]*(?:\n(.*))?$/s.exec(source) ?? [];
  const fence = { path, line: above.split("\n").length };
  const advice = 'It must start with "title" and "scene", between two lines of ---.';
  if (!yaml) return void mistakes.add(fence, advice);

  const fields = Field.of(fence, yaml, mistakes);
  if (!fields) return undefined;
  if (!fields.isTable) return void mistakes.add(fence, advice);
  const before = mistakes.count;
  fields.allow([...OWN_KEYS, ...HEAD_KEYS]);
  for (const key of ["title", "scene"]) fields.get(key).need(String);
  checkDepths(fields);
  const place = { path, line: fence.line + 1, raw: yaml };
  const head = mistakes.count === before && readHead(place, mistakes, OWN_KEYS);
  if (!head) return undefined;
  const line = place.line + yaml.split("\n").length + 1;
  const { shaders, body } = takeShaders({ path, line, raw: rest }, mistakes);
  return { id, file, fields, parts: { head, place, body }, shaders };
}

/**
 * The scene's own labels and formulas, under whatever the author has written in their place.
 * @param {Draft} draft
 * @param {Head} base
 * @returns {Head}
 */
export function headOver({ parts: { head }, fields }, base) {
  const tables = Object.entries(head).flatMap(([key, own]) =>
    typeof own === "object" && !Array.isArray(own)
      ? [[key, { ...Reflect.get(base, key), ...own }]]
      : [],
  );
  return {
    ...head,
    ...Object.fromEntries(tables),
    picture: head.picture || base.picture || head.summary || head.title,
    hint: head.hint || base.hint,
    presets: fields.get("presets").exists ? head.presets : base.presets,
    formulas: fields.get("formulas").exists ? head.formulas : base.formulas,
  };
}
