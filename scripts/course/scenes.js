// What draws an author's lesson: a built-in lesson, or their own shader in the sandbox's engine.

import { shelvesOf } from "../build/exercises/library.js";
import { Pictures } from "../build/pictures.js";
import { readParts } from "../build/texts.js";
import { declarationsIn, withNeeds } from "./declarations.js";
import { ownShader, SANDBOX } from "./own-shader.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./suite.js").Suite} Suite */
/** @typedef {import("../build/mistakes.js").Mistakes} Mistakes */
/** @typedef {import("../build/texts.js").Head} Head */

/**
 * @typedef {object} Shipped
 * @property {import("./own-shader.js").Schema} schema
 * @property {{ path: string, source: string }[]} technique
 * @property {Record<string, string>} sources by path, those that the suite does not have
 */

/**
 * @typedef {object} Scene
 * @property {Pictures} pictures
 * @property {import("../build/exercises/library.js").Shelf[]} shelves
 * @property {string} [source] the author's shader
 * @property {(language: string) => Head} headIn
 * @property {(source?: string) => Promise<Shipped | undefined>} ship with this shader in place of the author's
 */

const OWN_SCENES = /** @type {const} */ (["model", "plane"]);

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
    pictures: new Pictures(schema, await suite.rehearsalOf(schema)),
    shelves: shelvesOf(schema.id),
    headIn: (language) => headOf(schema.id, language, mistakes),
    ship: async () => ({
      schema: { ...schema, id, runsOn: schema.id },
      technique: suite.json(`source/technique/${schema.id}.json`),
      sources: {},
    }),
  };
}

/**
 * @param {import("./own-shader.js").Made} made
 * @param {string} source
 * @returns {import("../build/exercises/library.js").Shelf}
 */
function shelfOf({ path, around }, source) {
  const [outer, own] = [declarationsIn(around), declarationsIn(source)];
  // An answer is given what comes before its function, and a prototype lets a helper come after.
  const defined = own.filter(({ kind }) => kind === "function" || kind === "other");
  const constant = outer.filter(({ code }) => /^(struct|const)\b/.test(code));
  const namesOf = (/** @type {typeof own} */ all, /** @type {string} */ wanted) =>
    all.flatMap(({ name, kind }) => (kind === wanted ? name : []));
  const needed = withNeeds(defined, [...constant, ...defined]);
  return {
    runsOn: "gpu",
    path,
    functions: namesOf(own, "function"),
    items: needed.map(({ name, code }) => ({ name, code })),
    wrong: [],
    isPrivate: true,
    uniforms: namesOf([...outer, ...own], "uniform"),
  };
}

/**
 * The sandbox's words for those controls of its own that this shader's lesson has.
 * @param {Head} head
 * @param {string[]} names
 * @returns {Head}
 */
function headFor(head, names) {
  /** @type {<T>(table: Record<string, T>) => Record<string, T>} */
  const only = (table) =>
    Object.fromEntries(Object.entries(table).filter(([name]) => names.includes(name)));
  const [params, choices] = [only(head.params), only(head.choices)];
  return { ...head, params, choices, picture: "", hint: "", presets: {}, formulas: [] };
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
  const advice = `The scene ${scene} needs a block that begins \`\`\`glsl shader.`;
  if (!shader) return void fields.get("scene").fail(advice);
  /** @param {import("./own-shader.js").Problem} problem */
  const fail = ({ line, message }) =>
    mistakes.add({ path: shader.path, line: shader.line + line - 1 }, message);
  const { messages } = headOf(SANDBOX, "en", mistakes);
  const made = await ownShader(suite, { id, scene, source: shader.raw }, messages);
  if ("refusal" in made) return void fail(made.refusal);
  if (made.error) fail(made.error);

  const shelf = { ...shelfOf(made, shader.raw), isBroken: made.error !== undefined };
  const ofScene = made.schema.params.flatMap(({ name }) =>
    shelf.uniforms?.includes(name) ? [] : name,
  );
  return {
    pictures: new Pictures(made.schema, made.rehearsal),
    shelves: [shelf],
    source: shader.raw,
    headIn: (language) => headFor(headOf(SANDBOX, language, mistakes), ofScene),
    async ship(source = shader.raw) {
      const cut =
        source === shader.raw ? made : await ownShader(suite, { id, scene, source }, messages);
      if ("refusal" in cut || cut.error) {
        const { message } = "refusal" in cut ? cut.refusal : Object(cut.error);
        return void fail({
          line: 0,
          message: `Without its secret parts the shader fails. ${message}`,
        });
      }
      return { schema: cut.schema, technique: [{ path: cut.path, source }], sources: cut.files };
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
  if (!field.exists)
    field.fail(`This needs "scene", such as lighting for that lesson's picture. ${advice}`);
  const schema = field.read((id) => suite.schemaOf(id, advice));
  return schema && builtInScene(draft, schema, suite, mistakes);
}
