// framelab grade: hand-ins checked afresh, as a table of marks.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { collect } from "./collect.js";
import { courseAt } from "./course.js";
import { csvLine } from "./csv.js";
import { chosenIn, loadExercises } from "./exercises.js";
import { DIST, Refusal } from "./suite.js";

/** @typedef {import("./exercises.js").Listed} Listed */
/** @typedef {import("../www/exercises/types.ts").Verdict} Verdict */
/** @typedef {{ file: string, student: string, marks: number[], notes: string[], isRead: boolean }} Row */

const HEAD = ["file", "student", "score", "out_of"];
/** Not the page's, so the inputs are others; but fixed, so marking twice gives the same marks. */
const USUAL_SEED = 20_011;
const [LONGEST_NAME, LONGEST_NOTE, MOST_LISTED] = [200, 200, 5];
/** Without it, Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/** @type {(text: string, most: number) => string} */
const cut = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** @param {string[]} names */
function listOf(names) {
  const more = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : "";
  return (
    names
      .slice(0, MOST_LISTED)
      .map((name) => cut(name, LONGEST_NAME))
      .join(", ") + more
  );
}

/** @param {Verdict} verdict */
function reasonOf({ message = "", line }) {
  return line && !message.includes(`ine ${line}`) ? `Line ${line}: ${message}` : message;
}

class Marker {
  /**
   * @param {Awaited<ReturnType<typeof loadExercises>>} course
   * @param {Listed[]} assigned
   * @param {import("../www/exercises/types.ts").Checking} checker
   * @param {number} seed
   */
  constructor({ id, all, rules, startChecker }, assigned, checker, seed) {
    this.course = id;
    this.rules = rules;
    this.startChecker = startChecker;
    this.known = new Set(all.map(({ name }) => name));
    this.assigned = assigned;
    this.checker = checker;
    this.seed = seed;
  }

  /**
   * @param {import("./collect.js").Collected} file
   * @returns {Promise<Row>}
   */
  async mark({ name: file, size, read }) {
    const { rules, assigned } = this;
    let handIn;
    try {
      rules.requireFittingSize(size, rules.sayOfMarks);
      handIn = rules.readHandIn(read(), this.course, rules.sayOfMarks);
    } catch (error) {
      const student = error instanceof rules.BadHandIn ? cut(error.student, LONGEST_NAME) : "";
      const notes = [`Not marked. ${/** @type {Error} */ (error).message}`];
      return { file, student, marks: assigned.map(() => 0), notes, isRead: false };
    }
    const { answers, student } = handIn;
    const notes = student ? [] : ["The file gives no name."];
    if (student.includes("\uFFFD")) notes.push("The name is garbled, as the file is not UTF-8.");
    const unknown = Object.keys(answers).filter((name) => !this.known.has(name));
    if (unknown.length > 0) notes.push(`The course has no ${listOf(unknown)}.`);
    if (assigned.every(({ name }) => answers[name] === undefined))
      notes.push("The file answers none of the exercises that were set.");
    const marks = [];
    for (const { name, exercise } of assigned) {
      const answer = answers[name];
      const verdict = answer === undefined ? undefined : await this.#check(exercise, answer);
      marks.push(verdict?.passed ? 1 : 0);
      if (verdict?.passed !== false) continue;
      // Why a prediction is wrong cannot be told without it.
      const given = exercise.kind === "predict" ? `The answer was ${JSON.stringify(answer)}. ` : "";
      notes.push(`${name}: ${cut(given + reasonOf(verdict), LONGEST_NOTE)}`);
    }
    return { file, student: cut(student, LONGEST_NAME), marks, notes, isRead: true };
  }

  /**
   * @param {Listed["exercise"]} exercise
   * @param {unknown} answer
   * @returns {Promise<Verdict>}
   */
  async #check(exercise, answer) {
    try {
      return this.checker.check(exercise, answer, this.seed);
    } catch (error) {
      // After a trap the interpreter's memory cannot be trusted with the next student's answers.
      this.checker = await this.startChecker();
      return { passed: false, message: `Mark this one by hand: the checker failed (${error}).` };
    }
  }
}

/**
 * A student who handed in twice, or one who handed in another's file.
 * @param {Row[]} rows
 */
function noteNamesakes(rows) {
  const keyOf = (/** @type {Row} */ { student }) => student.normalize().toLowerCase();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const row of rows) counts.set(keyOf(row), (counts.get(keyOf(row)) ?? 0) + 1);
  for (const row of rows) {
    const count = counts.get(keyOf(row)) ?? 0;
    if (row.student && count > 1) row.notes.unshift(`${count} files give this name.`);
  }
}

/**
 * Returns the CSV, and how many of the files could be marked.
 * @param {string[]} paths
 * @param {{ only?: string[], seed?: number, folder?: string }} options
 */
async function markAll(paths, { only, folder, seed = USUAL_SEED }) {
  const course = await loadExercises(DIST, await courseAt(folder));
  const assigned = chosenIn(course, only);
  const marker = new Marker(course, assigned, await course.startChecker(), seed);
  /** @type {Row[]} */
  const rows = [];
  for (const file of collect(paths)) rows.push(await marker.mark(file));
  noteNamesakes(rows);
  const lines = rows.map(({ file, student, marks, notes }) => {
    const score = marks.reduce((sum, mark) => sum + mark, 0);
    const said = notes.map((note) => note.replace(/\s+/g, " ")).join(" | ");
    return csvLine([file, student, score, marks.length, ...marks, said]);
  });
  const head = csvLine([...HEAD, ...assigned.map(({ name }) => name), "notes"]);
  const marked = rows.filter(({ isRead }) => isRead).length;
  return { csv: head + lines.join(""), files: rows.length, marked };
}

/**
 * @param {string[]} paths
 * @param {{ only?: string[], seed?: string, out?: string, course?: string }} options as they were typed
 */
export async function grade(paths, { only, seed, out, course }) {
  if (seed !== undefined && !/^\d{1,9}$/.test(seed))
    throw new Refusal(`--seed takes a whole number of up to nine digits, not "${seed}".`);
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new Refusal(`There is no file or folder "${missing}".`);
  // An instructor may have corrected marks in it since.
  if (out !== undefined && existsSync(out))
    throw new Refusal(`${out} exists already. Remove it, or choose another name.`);
  const { csv, files, marked } = await markAll(paths, {
    only,
    folder: course,
    seed: seed ? Number(seed) : undefined,
  });
  if (files === 0) throw new Refusal(`There are no files in ${paths.join(", ")}.`);
  if (out === undefined) process.stdout.write(csv);
  else {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, BYTE_ORDER_MARK + csv);
  }
  const rest = marked < files ? ' The column "notes" says why the rest were not.' : "";
  console.error(`Marked ${marked} of ${files} ${files === 1 ? "file" : "files"}.${rest}`);
  if (marked === 0 && course === undefined)
    console.error("For the hand-ins of a course of your own, add --course and its folder.");
}
