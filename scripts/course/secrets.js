// What students get of a lesson with secret exercises: cases and their values, and no solution.

import { declarationsIn, usedBy, withNeeds, withoutComments } from "./declarations.js";

/** @typedef {import("../../www/exercises/types.ts").Exercise} Exercise */
/** @typedef {import("../build/exercises/exercises.js").Written} Written */
/** @typedef {import("../build/exercises/checker.js").Tools} Tools */

const ENTRIES = ["shade", "mainImage"];

/**
 * All of an exercise's GLSL that students get.
 * @param {Written} written
 */
function shippedCode({ exercise, samples }) {
  if (exercise.kind === "predict") return [];
  const likes = exercise.mistakes.map(({ like }) => like);
  if (exercise.kind === "set") return [exercise.goal, ...likes];
  const { starter, solution, picture, prepare = "", also } = exercise;
  const always = [starter, picture?.source ?? ""];
  return samples.blank ? always : [...always, solution, prepare, ...also, ...likes];
}

/**
 * The code that a question names, as in "Use `noise`".
 * @param {Written} written
 */
const namedBy = ({ exercise }) =>
  exercise.ask.text.match(/`[^`]+`|\w+(?=\()/g)?.flatMap((it) => it.match(/\w+/g) ?? []) ?? [];

export class Secrets {
  /** By name, each secret function as a blank one that gives zeros. @type {Map<string, string>} */
  blanks = new Map();
  /** Of the rest of the shader, the names that stay behind. @type {string[]} */
  withheld = [];
  /** What an answer cannot use: those, the secret functions, and whatever calls one. */
  #unusable = new Set();
  /** @type {import("./declarations.js").Declared[]} */
  #declared = [];

  /**
   * @param {string | undefined} source the author's shader
   * @param {Written[]} exercises
   * @param {Set<string>} listed the names that the text shows
   */
  constructor(source, exercises, listed) {
    for (const { exercise, samples } of exercises)
      if (samples.blank && "function" in exercise)
        this.blanks.set(exercise.function, samples.blank);
    /** The shader as students get it. */
    this.source = source;
    if (source === undefined || this.blanks.size === 0) return;

    // Any comment may say how the solution works, or hold an older one.
    const bare = withoutComments(source);
    const declared = declarationsIn(bare).map((it) => {
      return { ...it, code: (it.kind === "function" && this.blanks.get(it.name)) || it.code };
    });
    this.#declared = declared;
    const names = [...ENTRIES, ...this.blanks.keys(), ...listed, ...exercises.flatMap(namedBy)];
    const directives = bare.match(/^[ \t]*#[ \t]*(el)?if.*/gm) ?? [];
    const wanted = [
      ...declared.filter(({ name, kind }) => kind === "uniform" || names.includes(name)),
      ...[...exercises.flatMap(shippedCode), ...directives].flatMap((it) => usedBy(it, declared)),
    ];
    const needed = withNeeds(wanted, declared);
    const kept = new Set(needed.map(({ start }) => start));
    const left = declared.filter(({ start }) => !kept.has(start));
    this.withheld = [...new Set(left.map(({ name }) => name))];
    this.#unusable = new Set([...this.withheld, ...this.blanks.keys()]);
    for (const { name, code } of needed)
      if (usedBy(code, declared).some((used) => this.#unusable.has(used.name)))
        this.#unusable.add(name);

    const once = [...new Map(declared.map((it) => [it.start, it])).values()];
    const cut = once.reduceRight(
      (text, { start, end, code }) =>
        text.slice(0, start) + (kept.has(start) ? code : "") + text.slice(end),
      bare,
    );
    this.source = `${cut.replace(/\n\s*\n/g, "\n\n").trim()}\n`;
  }

  /**
   * The secret functions that some code defines or leads to.
   * @param {string} code
   */
  #secretsIn(code) {
    const all = this.#declared;
    const reached = withNeeds(usedBy(code.replace(/\bright_/g, ""), all), all);
    return reached.map(({ name }) => name).filter((name) => this.blanks.has(name));
  }

  /**
   * The exercise as it is marked. An answer may use just what it may in the page, so the author's
   * own code carries the rest with it.
   * @param {Exercise} exercise
   * @param {Tools} tools
   * @returns {Exercise}
   */
  forMarking(exercise, tools) {
    if (this.blanks.size === 0 || !("function" in exercise)) return exercise;
    const usable = exercise.given.filter(({ name }) => !this.#unusable.has(name));
    const given = exercise.given.filter((item) => !usable.includes(item));
    const whole = (/** @type {string} */ code) =>
      `${tools.givenTo({ given }, code)}\n\n${code}`.trim();
    return {
      ...exercise,
      given: usable.map(({ name, code }) => ({ name, code: withoutComments(code) })),
      solution: whole(exercise.solution),
      prepare: exercise.prepare && whole(exercise.prepare),
      also: exercise.also.map(whole),
      mistakes: exercise.mistakes.map((it) => ({ ...it, like: whole(it.like) })),
    };
  }

  /**
   * Notes if the page could not run an exercise without a secret function.
   * @param {Written} written
   * @param {import("../build/mistakes.js").Mistakes} mistakes
   */
  checkNeeds(written, mistakes) {
    const { exercise, place, samples } = written;
    const [first = "", ...rest] = shippedCode(written);
    // A secret exercise's starter defines the function itself.
    const own = samples.blank && "function" in exercise ? exercise.function : undefined;
    const needed = [
      ...this.#secretsIn(first).filter((name) => name !== own),
      ...rest.flatMap((code) => this.#secretsIn(code)),
    ];
    for (const name of needed)
      mistakes.add(
        place,
        `${exercise.id}: It needs the function ${name}, which is secret, so students do not get it.`,
      );
  }

  /**
   * The exercise as students get it.
   * @param {Written} written
   * @param {Tools} tools
   * @returns {Exercise}
   */
  forStudents({ exercise, samples }, tools) {
    const marked = this.forMarking(exercise, tools);
    if (!samples.blank || !("function" in marked)) return marked;
    return {
      ...marked,
      secret: tools.checker.valuesOf(marked),
      solution: "",
      prepare: undefined,
      also: [],
      mistakes: marked.mistakes.map((mistake) => ({ ...mistake, like: "" })),
    };
  }
}
