// `course.yml`: a course's name, and its lessons in their order. `docs/courses.md` has the format.

import { posix } from "node:path";
import { Field } from "../build/exercises/fields.js";
import { Mistake } from "../build/mistakes.js";

/** @typedef {{ id: string, file?: string, place: import("../build/mistakes.js").Place }} Entry a built-in lesson has no file */
/** @typedef {{ id: string, title: string, about: string, lessons: Entry[] }} Chapter */
/** @typedef {{ id: string, title: string, about: string, chapters: Chapter[] }} Outline */

export const OUTLINE = "course.yml";
const VERSION = 1;
const [MOST_LESSONS, LONGEST_ID] = [200, 60];

/**
 * Small letters of any script, digits and hyphens, so that it can stand in a link and in a column.
 * @param {string} name
 */
function slugOf(name) {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu);
  return words?.join("-") ?? "";
}

/** @param {string} file */
export const idOfFile = (file) => slugOf(posix.basename(file).replace(/\.md$/i, ""));

/** @param {string} written */
function courseId(written) {
  const text = written.normalize();
  if (text === "framelab") throw new Mistake('The id "framelab" is that of the built-in lessons.');
  if (/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,39}$/u.test(text)) return text;
  throw new Mistake(`The id "${text}" must be up to 40 letters, digits and hyphens, as in cg101.`);
}

/**
 * @param {Field} field
 * @param {(id: string) => void} requireBuiltIn
 * @returns {Entry[]}
 */
function entryOf(field, requireBuiltIn) {
  const { place } = field;
  const entry = field.read((name) => {
    if (!/\.md$/i.test(name)) {
      requireBuiltIn(name);
      return { id: name, place };
    }
    const file = name.replaceAll("\\", "/");
    if (!idOfFile(file)) throw new Mistake(`The name "${name}" needs a letter or a digit.`);
    if (idOfFile(file).length > LONGEST_ID)
      throw new Mistake(`A lesson's name may have ${LONGEST_ID} characters.`);
    return { id: idOfFile(file), file, place };
  });
  return entry ? [entry] : [];
}

/**
 * @param {Field} field
 * @param {string} name of a list that may not be empty
 */
function listIn(field, name) {
  const { items } = field.get(name);
  if (items.length === 0) field.get(name).fail(`This needs a list of "${name}".`);
  return items;
}

/**
 * Unset if nothing can be made of it.
 * @param {import("./folder.js").Folder} folder
 * @param {(id: string) => void} requireBuiltIn
 * @param {import("../build/mistakes.js").Mistakes} mistakes
 * @returns {Outline | undefined}
 */
export function readOutline(folder, requireBuiltIn, mistakes) {
  const start = { path: folder.pathOf(OUTLINE), line: 1 };
  const yaml = mistakes.during(start, () => folder.text(OUTLINE));
  const top = yaml === undefined ? undefined : Field.of({ ...start, line: 0 }, yaml, mistakes);
  if (!top) return undefined;
  top.place = start;
  if (!top.isTable) return void top.fail('This must have "id", "title" and "chapters".');
  const version = top.get("version").read(String) ?? VERSION;
  if (Number(version) !== VERSION) {
    const advice = Number(version) > VERSION ? "Update framelab." : "It is that of the format.";
    const cause = `This framelab reads courses of version ${VERSION}, and not "${version}".`;
    return void top.get("version").fail(`${cause} ${advice}`);
  }
  top.allow(["version", "id", "title", "about", "chapters"]);

  const wordsOf = (/** @type {Field} */ field) => ({
    title: field.get("title").need(String) ?? "",
    about: field.get("about").read(String) ?? "",
  });
  const named = { id: top.get("id").need(courseId) ?? "", ...wordsOf(top) };
  /** @type {Chapter[]} */
  const chapters = [];
  /** @type {Map<string, Entry>} */
  const seen = new Map();
  const isNew = (/** @type {Entry} */ entry) => {
    const line = seen.get(entry.id)?.place.line;
    if (line) mistakes.add(entry.place, `Line ${line} already has a lesson "${entry.id}".`);
    else seen.set(entry.id, entry);
    return !line;
  };
  for (const field of listIn(top, "chapters")) {
    if (!field.isTable) {
      field.fail('A chapter must have "title" and "lessons".');
      continue;
    }
    field.allow(["title", "about", "lessons"]);
    const words = wordsOf(field);
    const lessons = listIn(field, "lessons").flatMap((item) => entryOf(item, requireBuiltIn));
    const slug = slugOf(words.title) || "chapter";
    const id = chapters.some(({ id }) => id === slug) ? `${slug}-${chapters.length + 1}` : slug;
    chapters.push({ id, ...words, lessons: lessons.filter(isNew) });
  }
  const extra = [...seen.values()][MOST_LESSONS];
  if (extra) return void mistakes.add(extra.place, `A course may have ${MOST_LESSONS} lessons.`);
  return { ...named, chapters };
}
