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

/** Far more than any lesson has, and few enough to be checked in seconds. */
const MOST = { lines: 5000, sections: 100, exercises: 50 };
/** The reader of Markdown recurses for each level of a list or a quotation, and of emphasis. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){20}|^[ \t]{200}\S/m;
const MOST_MARKS = 1000;

/**
 * Our own heads are well formed further down. An author's may have a table where words belong.
 * @param {Field} field
 */
function checkDepth(field) {
  if (field.name === "formulas")
    for (const formula of field.items) {
      formula.allow(["id", "when", "caption", "tex"]);
      for (const entry of formula.entries) entry.read(String);
    }
  else if (!field.isTable) for (const item of field.items) item.read(String);
  else
    for (const entry of field.entries) {
      if (field.name === "choices") for (const choice of entry.entries) choice.read(String);
      else if (field.name === "parts") entry.each(String);
      else entry.read(String);
    }
}

/**
 * Leaves out each key that has a mistake, so that the rest of the file can still be checked.
 * @param {Field} fields
 * @param {Passage} place
 * @param {Mistakes} mistakes
 */
function headIn(fields, place, mistakes) {
  const keys = [...OWN_KEYS, ...HEAD_KEYS];
  fields.allow(keys);
  const faulty = fields.entries.filter((field) => {
    const before = mistakes.count;
    if (keys.includes(field.name)) checkDepth(field);
    return !keys.includes(field.name) || mistakes.count > before;
  });
  fields.get("title").need(String);
  return readHead(place, mistakes, [...OWN_KEYS, ...faulty.map(({ name }) => name)]);
}

/**
 * Unset if it is past a limit.
 * @param {Passage} body
 * @param {Mistakes} mistakes
 */
function takeShaders(body, mistakes) {
  const lines = body.raw.split("\n");
  if (lines.length > MOST.lines)
    return void mistakes.add(body, `A lesson may have ${MOST.lines} lines. Split it.`);
  const prose = body.raw.replace(/^```[\s\S]*?^```/gm, "").split(/\n\s*\n/);
  const deep =
    TOO_DEEP.exec(body.raw)?.[0] ?? prose.find((it) => it.split(/[[*_~]/).length > MOST_MARKS);
  if (deep)
    return void mistakes.add(body, "This has too many levels or marks to be read.", deep.trim());
  const blocks = blocksIn(body, mistakes);
  const counted = {
    sections: blocks.filter(({ token }) => token.type === "heading" && token.depth === 2),
    exercises: blocks.filter(({ token }) => token.type === "code" && token.lang === "exercise"),
  };
  for (const kind of /** @type {const} */ (["sections", "exercises"])) {
    const extra = counted[kind][MOST[kind]];
    if (extra)
      return void mistakes.add(extra, `A lesson may have ${MOST[kind]} ${kind}. Split it.`);
  }
  const shaders = blocks.flatMap(({ token, path, line, raw }) => {
    if (token.type !== "code" || !/^glsl\s+shader$/i.test(token.lang ?? "")) return [];
    const first = line - body.line;
    lines.fill("", first, first + raw.trimEnd().split("\n").length);
    return { path, line: line + 1, raw: `${token.text}\n` };
  });
  return { shaders, body: { ...body, raw: lines.join("\n") } };
}

/**
 * Unset if too little can be made of it to check the rest.
 * @param {{ id: string, file: string, place: import("../build/mistakes.js").Place }} entry
 * @param {import("./folder.js").Folder} folder
 * @param {Mistakes} mistakes
 * @returns {Draft | undefined}
 */
export function readDraft({ id, file, place: listed }, folder, mistakes) {
  const source = mistakes.during(listed, () => folder.text(file));
  if (source === undefined) return undefined;
  const path = folder.pathOf(file);
  const [, above = "", yaml, rest = ""] =
    /^(\s*)---[ \t]*\n(.*?)\n---[ \t]*(?:\n(.*))?$/s.exec(source) ?? [];
  const fence = { path, line: above.split("\n").length };
  const advice = 'It must start with "title" and "scene", between two lines of ---.';
  if (!yaml) return void mistakes.add(fence, advice);

  const fields = Field.of(fence, yaml, mistakes);
  if (!fields) return undefined;
  if (!fields.isTable) return void mistakes.add(fence, advice);
  const place = { path, line: fence.line + 1, raw: yaml };
  const head = headIn(fields, place, mistakes);
  const line = place.line + yaml.split("\n").length + 1;
  const taken = takeShaders({ path, line, raw: rest }, mistakes);
  if (!head || !taken) return undefined;
  const parts = { head: { ...head, title: head.title || id }, place, body: taken.body };
  return { id, file, fields, parts, shaders: taken.shaders };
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
