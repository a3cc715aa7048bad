// The built suite that a course is made from: its files, its lessons, and the checker.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Rehearsal, startEngine } from "../../cli/rehearsal.js";
import * as parts from "../../www/exercises/check/authoring.ts";
import { toolsOf } from "../build/exercises/checker.js";
import { Glossary } from "../build/glossary.js";
import { Mistake } from "../build/mistakes.js";
import { LANGUAGES } from "../build/texts.js";

/** @typedef {import("../build/engine.js").BuiltSchema} BuiltSchema */

export class Suite {
  /** One instance of each module, since a process has room for only so many. @type {Map<string, ReturnType<typeof startEngine>>} */
  #engines = new Map();
  glossaries = new Map(LANGUAGES.map((it) => [it, new Glossary(`www/text/${it}/glossary`)]));

  /** @param {string} folder the package's `dist` */
  static async open(folder) {
    /** @type {typeof import("../../www/checking.ts")} */
    const rules = await import(pathToFileURL(`${folder}/checking.js`).href);
    const wasm = readFileSync(`${folder}/${rules.publishedPath("engine/glsl.wasm")}`);
    const { context } = await rules.startChecker(await WebAssembly.compile(wasm));
    return new Suite(folder, rules, toolsOf(parts, context.interpreter));
  }

  /**
   * @param {string} folder
   * @param {typeof import("../../www/checking.ts")} rules
   * @param {import("../build/exercises/checker.js").Tools} tools
   */
  constructor(folder, rules, tools) {
    this.folder = folder;
    this.rules = rules;
    this.tools = tools;
    /** @type {BuiltSchema[]} */
    this.schemas = this.json("catalog.json");
  }

  fileOf = (/** @type {string} */ path) => `${this.folder}/${this.rules.publishedPath(path)}`;

  /** @param {string} path */
  json(path) {
    return JSON.parse(readFileSync(this.fileOf(path), "utf8"));
  }

  /**
   * @param {string} id
   * @param {string} advice for an author who meant something else
   */
  schemaOf(id, advice = "") {
    const schema = this.schemas.find((schema) => schema.id === id);
    if (schema) return schema;
    const ids = this.schemas.map(({ id }) => id);
    const nearest = this.rules.nearest(id, ids).join(", ");
    throw new Mistake(
      `There is no built-in lesson "${id}". The nearest are ${nearest}. ${advice}`.trim(),
    );
  }

  /** @param {BuiltSchema} schema of a built-in lesson */
  rehearsalOf(schema) {
    const engine = this.#engines.get(schema.module) ?? startEngine(schema.module, this.fileOf);
    this.#engines.set(schema.module, engine);
    return Rehearsal.of(schema, this.fileOf, engine);
  }

  /**
   * @param {string} id of a built-in lesson
   * @returns {import("../../www/types.ts").Guide}
   */
  guideOf(id, language = "en") {
    return this.json(`lessons/${language}/guides/${id}.json`);
  }
}
