// The YAML of an `exercise` block. Each value knows its line, so that its mistakes can be placed.

import { isMap, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { Mistake, unknown } from "../mistakes.js";

/** @typedef {import("../mistakes.js").Mistakes} Mistakes */

/** @param {string[]} lines the one that YAML refused, and the one before */
function adviceOn(lines) {
  if (lines.some((line) => /^ *\t/.test(line))) return "Indent with spaces.";
  if (lines.some((line) => /^[ -]*\w*(:?[\u00a0\u3000]|：)/.test(line)))
    return "There is a no-break or a wide space, or a wide colon, where a plain one belongs.";
  return "Words with `: ` in them, or that begin with a sign, go after `>-` or in quotes.";
}

export class Field {
  #node;
  #lineAt;

  /**
   * Unset if it is not YAML. Every value is read as a string.
   * @param {import("../mistakes.js").Place} fence
   * @param {string} yaml
   * @param {Mistakes} mistakes
   */
  static of({ path, line }, yaml, mistakes) {
    const lineCounter = new LineCounter();
    const document = parseDocument(yaml, { schema: "failsafe", lineCounter, prettyErrors: false });
    const lineAt = (/** @type {number} */ offset) => line + lineCounter.linePos(offset).line;
    const [error] = document.errors;
    if (!error)
      return new Field("An exercise", document.contents, { path, line }, lineAt, mistakes);
    const at = lineAt(error.pos[0]);
    const advice = adviceOn(yaml.split("\n").slice(Math.max(0, at - line - 2), at - line));
    // The commonest of all, `title: Week 3: Light`, is "nested mappings" to the parser.
    const cause = error.code === "BLOCK_AS_IMPLICIT_KEY" ? "This is not valid YAML" : error.message;
    mistakes.add({ path, line: at }, `${cause}. ${advice}`);
  }

  /**
   * @param {string} name
   * @param {unknown} node
   * @param {import("../mistakes.js").Place} place
   * @param {(offset: number) => number} lineAt
   * @param {Mistakes} mistakes
   */
  constructor(name, node, place, lineAt, mistakes) {
    this.name = name;
    this.place = place;
    this.mistakes = mistakes;
    this.#node = node;
    this.#lineAt = lineAt;
  }

  get exists() {
    return this.#node !== undefined;
  }

  get isTable() {
    return isMap(this.#node);
  }

  /**
   * @param {string} name
   * @param {unknown} node
   * @param {unknown} start the node whose line it has
   */
  #inner(name, node, start) {
    const offset = /** @type {import("yaml").Node | undefined} */ (start)?.range?.[0];
    const line = offset === undefined ? this.place.line : this.#lineAt(offset);
    return new Field(name, node, { ...this.place, line }, this.#lineAt, this.mistakes);
  }

  /** @param {string} message */
  fail(message) {
    this.mistakes.add(this.place, message);
  }

  /** @returns {Field[]} */
  get entries() {
    if (isMap(this.#node))
      return this.#node.items.map(({ key, value }) => this.#inner(String(key), value, key));
    if (this.exists) this.fail(`${this.name} must be a table of names.`);
    return [];
  }

  /** A table's entries, or a list's items with each one's text for its name. @returns {Field[]} */
  get named() {
    if (!isSeq(this.#node)) return this.entries;
    return this.#node.items.map((it) =>
      this.#inner(isScalar(it) ? String(it.value) : this.name, it, it),
    );
  }

  /** One value counts as a list of one. @returns {Field[]} */
  get items() {
    if (isSeq(this.#node)) return this.#node.items.map((it) => this.#inner(this.name, it, it));
    return this.exists ? [this] : [];
  }

  /** @param {string} name */
  get(name) {
    return this.entries.find((it) => it.name === name) ?? this.#inner(name, undefined, undefined);
  }

  /** @param {string[]} names */
  allow(names) {
    for (const entry of this.entries)
      if (!names.includes(entry.name)) entry.fail(unknown("key", entry.name, names).message);
  }

  /**
   * What `work` makes of the value's text. Unset if there is none, or `work` finds a mistake.
   * @template T
   * @param {(text: string) => T} work
   */
  read(work) {
    if (!this.exists) return undefined;
    return this.mistakes.during(this.place, () => {
      const text = isScalar(this.#node) ? String(this.#node.value).trim() : undefined;
      if (text === undefined)
        throw new Mistake(`${this.name} must be text. If it begins with [ or {, put it in quotes.`);
      if (!text) throw new Mistake(`${this.name} is empty.`);
      return work(text);
    });
  }

  /**
   * The same, for a value that must be there.
   * @template T
   * @param {(text: string) => T} work
   */
  need(work) {
    if (!this.exists) this.fail(`This needs "${this.name}".`);
    return this.read(work);
  }

  /**
   * @template T
   * @param {(text: string) => T} work
   * @returns {NonNullable<T>[]}
   */
  each(work) {
    return this.items
      .map((item) => item.read(work))
      .filter((it) => it !== undefined && it !== null);
  }
}

/** @param {string} text */
export function positive(text) {
  if (!(Number(text) > 0)) throw new Mistake(`"${text}" must be a number above 0.`);
  return Number(text);
}

/**
 * @template {string} T
 * @param {string} kind
 * @param {readonly T[]} known
 */
export const oneOf = (kind, known) => (/** @type {string} */ text) => {
  const found = known.find((name) => name === text);
  if (!found) throw unknown(kind, text, known);
  return found;
};

/** @param {Field} exercise */
export function isSecret(exercise) {
  const read = oneOf("setting", ["true", "false", "yes", "no"]);
  return /true|yes/.test(exercise.get("secret").read((text) => read(text.toLowerCase())) ?? "");
}

/**
 * Answers for the tests of an exercise to try.
 * @param {Field} field
 * @param {(text: string) => string} answerOf
 */
export function samplesIn(field, answerOf) {
  return field.items.flatMap((item) => {
    const answer = item.read(answerOf);
    return answer === undefined ? [] : { answer, place: item.place };
  });
}
