// What draws an author's lesson: a built-in lesson, or their own shader in the sandbox's engine.

import { ownShader } from "../../cli/own-shader.js";
import { Rehearsal } from "../../cli/rehearsal.js";
import { shelvesOf } from "../build/exercises/library.js";
import { Pictures } from "../build/pictures.js";
import { readParts } from "../build/texts.js";
import { declarationsIn } from "./declarations.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./suite.js").Suite} Suite */
/** @typedef {import("../build/mistakes.js").Mistakes} Mistakes */
/** @typedef {import("../build/texts.js").Head} Head */

/**
 * @typedef {object} Shipped
 * @property {import("../build/engine.js").BuiltSchema} schema
 * @property {{ path: string, source: string }[]} technique
 * @property {Record<string, string>} sources by path, those that the suite does not have
 */

/**
 * @typedef {object} Scene
 * @property {string} base the id of the built-in lesson whose engine it runs in
 * @property {Pictures} pictures
 * @property {import("../build/exercises/library.js").Shelf[]} shelves
 * @property {string} [source] the author's shader
 * @property {(language: string) => Head} headIn
 * @property {(source?: string) => Promise<Shipped>} ship with this shader in place of the author's
 */

const SANDBOX = "sandbox";
const OWN_SCENES = /** @type {const} */ (["model", "plane"]);
const FRAGMENT_STAGE = 1;

/** @type {(id: string, language: string, mistakes: Mistakes) => Head} */
const headOf = (id, language, mistakes) =>
  /** @type {Head} */ (readParts(`www/text/${language}/${id}.md`, mistakes)?.head);

/**
 * @param {Draft} draft
 * @param {import("../build/engine.js").BuiltSchema} schema
 * @param {Suite} suite
 * @param {Mistakes} mistakes
 * @returns {Promise<Scene>}
 */
async function builtInScene({ id, shaders }, schema, suite, mistakes) {
  for (const { path, line } of shaders)
    mistakes.add(
      { path, line: line - 1 },
      `The scene ${schema.id} has its own shaders. For yours, choose the scene model or plane.`,
    );
  return {
    base: schema.id,
    pictures: new Pictures(schema, await suite.rehearsalOf(schema)),
    shelves: shelvesOf(schema.id),
    headIn: (language) => headOf(schema.id, language, mistakes),
    ship: async () => ({
      schema: { ...schema, id, scene: schema.id },
      technique: suite.json(`source/technique/${schema.id}.json`),
      sources: {},
    }),
  };
}

/**
 * @param {string} path
 * @param {string} source
 * @param {string} around the shader that includes it, whose structs it may use
 * @returns {import("../build/exercises/library.js").Shelf}
 */
function shelfOf(path, source, around) {
  const structs = declarationsIn(around).filter(({ code }) => code.startsWith("struct"));
  const own = declarationsIn(source);
  const items = [...structs, ...own].filter(({ kind }) => kind !== "uniform");
  const namesOf = (/** @type {typeof own} */ all, /** @type {string} */ wanted) =>
    all.flatMap(({ name, kind }) => (kind === wanted ? name : []));
  return {
    runsOn: "gpu",
    path,
    functions: namesOf(own, "function"),
    items: items.map(({ name, code }) => ({ name, code })),
    wrong: [],
    isPrivate: true,
    uniforms: namesOf([...declarationsIn(around), ...own], "uniform"),
  };
}

/**
 * @param {Draft} draft
 * @param {"model" | "plane"} scene
 * @param {Suite} suite
 * @param {Mistakes} mistakes
 * @returns {Promise<Scene | undefined>}
 */
async function ownScene({ id, fields, shaders: [shader, ...more] }, scene, suite, mistakes) {
  for (const { path, line } of more)
    mistakes.add({ path, line: line - 1 }, "A lesson has one shader. Move this into the first.");
  if (!shader)
    return void fields.get("scene").fail(`The scene ${scene} needs a block that begins \`\`\`glsl shader.`);
  /** @type {(line: number, message: string) => void} */
  const fail = (line, message) => mistakes.add({ ...shader, line: shader.line + line - 1 }, message);
  const { messages } = headOf(SANDBOX, "en", mistakes);
  const make = (/** @type {string} */ source) =>
    ownShader(suite.schemaOf(SANDBOX), { id, scene, source }, suite.fileOf, messages);
  const made = await make(shader.raw);
  if ("problem" in made) return void fail(made.problem.line, made.problem.message);

  const { checker, sentenceOf } = suite.tools;
  const { interpreter, say } = checker.context;
  const error = interpreter.first_error(made.fragment.source, FRAGMENT_STAGE, made.fragment.paths);
  if (error) {
    /** @type {import("../../www/glsl/reports.ts").Problem} */
    const problem = JSON.parse(error);
    fail(problem.path === made.path ? problem.line : 0, sentenceOf(problem, say, "en"));
  }
  const { [made.path]: _, ...around } = made.files;
  return {
    base: SANDBOX,
    pictures: new Pictures(made.schema, await Rehearsal.of(made.schema, suite.fileOf)),
    shelves: [shelfOf(made.path, shader.raw, Object.values(around).join("\n"))],
    source: shader.raw,
    headIn(language) {
      const head = headOf(SANDBOX, language, mistakes);
      return { ...head, picture: "", hint: "", presets: {}, formulas: [] };
    },
    async ship(source = shader.raw) {
      const shipped = await make(source);
      if ("problem" in shipped) throw new Error(shipped.problem.message);
      return { schema: shipped.schema, technique: [{ path: made.path, source }], sources: shipped.files };
    },
  };
}

/**
 * Unset if it has a mistake that leaves nothing to check the text against.
 * @param {Draft} draft
 * @param {Suite} suite
 * @param {Mistakes} mistakes
 */
export async function sceneOf(draft, suite, mistakes) {
  const field = draft.fields.get("scene");
  const own = OWN_SCENES.find((name) => name === field.read(String));
  if (own) return ownScene(draft, own, suite, mistakes);
  const advice = "For a shader of your own, write model or plane.";
  const schema = field.read((id) => suite.schemaOf(id, advice));
  return schema && builtInScene(draft, schema, suite, mistakes);
}
