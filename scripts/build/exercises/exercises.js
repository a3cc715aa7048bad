// An `exercise` block as the page needs it. `docs/exercises.md` describes the format. The English
// has the data and its words, and a translation has the words alone.

import { blocksIn, plainText, renderBlock } from "../markdown.js";
import { Mistake } from "../mistakes.js";
import { CODING_KEYS, readCoding } from "./coding.js";
import { Field, isSecret, oneOf } from "./fields.js";
import { PREDICTION_KEYS, readPrediction } from "./prediction.js";
import { readSetting, SETTING_KEYS } from "./setting.js";

/** @typedef {import("../../../www/exercises/types.ts").Exercise} Exercise */
/** @typedef {import("../../../www/exercises/types.ts").Phrase} Phrase */
/** @typedef {import("../../../www/types.ts").SectionState} State */
/** @typedef {import("../mistakes.js").Place} Place */
/** @typedef {{ answer: string, place: Place }} Sample */
/** @typedef {{ right: Sample[], wrong: Sample[], tiesAreFree?: boolean, blank?: string }} Samples for its tests, and never shipped. A secret function has a `blank` */
/** @typedef {{ exercise: Exercise, place: Place, samples: Samples }} Written */

/**
 * @typedef {object} Data what one kind adds to an exercise
 * @property {Partial<Exercise>} data
 * @property {(string | number | undefined)[]} likes of each known mistake
 * @property {Samples} samples
 */

/**
 * @typedef {object} Scene what an exercise's section knows
 * @property {string} section
 * @property {import("../pictures.js").Pictures} pictures
 * @property {import("./library.js").Shelf[]} shelves
 * @property {import("./checker.js").Tools} tools
 * @property {(changes: Field[]) => State} stateWith the section's state, changed by these queries
 * @property {(place: Place, state: State) => import("../markdown.js").Meanings} meaningsAt
 */

const WORD_KEYS = ["id", "ask", "hints", "reason", "mistakes"];
const KEYS = {
  predict: ["choices", ...PREDICTION_KEYS],
  set: SETTING_KEYS,
  write: CODING_KEYS,
  fix: CODING_KEYS,
};
const KINDS = /** @type {(keyof typeof KEYS)[]} */ (Object.keys(KEYS));

/** @param {string} text */
function idOf(text) {
  if (/^[a-z\d][a-z\d_-]*$/.test(text)) return text;
  throw new Mistake(`The id "${text}" may have only small letters, digits and hyphens.`);
}

/**
 * @param {Field} field
 * @param {Scene} scene
 * @param {State} state the picture that its words point into
 * @returns {Phrase}
 */
function phraseOf(field, scene, state) {
  const raw = field.need(String) ?? "";
  const blocks = blocksIn({ ...field.place, raw }, field.mistakes);
  const html = blocks.map((it) => renderBlock(it, scene.meaningsAt(it, state), field.mistakes));
  const isOneParagraph = blocks.length === 1 && blocks[0]?.token.type === "paragraph";
  return {
    html: isOneParagraph ? html.join("").replace(/^<p>|<\/p>\s*$/g, "") : html.join(""),
    text: plainText(raw),
  };
}

/**
 * @param {Field} block
 * @param {Scene} scene
 * @param {{ kind: string, state: State, reveal?: State }} exercise
 */
function wordsOf(block, scene, { kind, state, reveal = state }) {
  const phrase = (/** @type {Field} */ field) => phraseOf(field, scene, state);
  const [reason, choices] = [block.get("reason"), block.get("choices")];
  const hasReason = reason.exists || (kind === "predict" && block.mistakes.areOurs);
  return {
    ask: phrase(block.get("ask")),
    hints: block.get("hints").items.map(phrase),
    reason: hasReason ? phraseOf(reason, scene, reveal) : undefined,
    choices: choices.exists
      ? choices.named.map((it) => ({ id: it.name, ...phrase(it) }))
      : undefined,
    mistakes: block.get("mistakes").entries.map((entry) => {
      if (entry.isTable) entry.allow(["like", "say"]);
      return {
        name: entry.name,
        say: phraseOf(entry.isTable ? entry.get("say") : entry, scene, reveal),
      };
    }),
  };
}

/**
 * @param {Field} block
 * @param {Scene} scene
 */
function readOriginal(block, scene) {
  const kind = block.get("kind").need(oneOf("kind of exercise", KINDS));
  if (!kind) return undefined;
  block.allow([...WORD_KEYS, "kind", "state", "secret", ...KEYS[kind]]);
  if ((kind === "predict" || kind === "set") && isSecret(block))
    block
      .get("secret")
      .fail(`Only code can be secret. The page needs the answer to check a ${kind}.`);
  const state = scene.stateWith([block.get("state")]);
  const reveal = scene.stateWith([block.get("state"), block.get("reveal")]);
  const words = wordsOf(block, scene, { kind, state, reveal });
  const read = {
    predict: () => readPrediction(block, scene, reveal),
    set: () => readSetting(block, scene, state),
    write: () => readCoding(block, scene, "write"),
    fix: () => readCoding(block, scene, "fix"),
  }[kind]();
  if (!read) return undefined;
  const mistakes = words.mistakes.map((it, index) => ({ ...it, like: read.likes[index] }));
  return { exercise: { state, ...read.data, ...words, mistakes }, samples: read.samples };
}

/**
 * @param {Field} block
 * @param {Scene} scene
 * @param {Written} original
 */
function readTranslation(block, scene, { exercise, samples }) {
  block.allow([...WORD_KEYS, "choices"]);
  for (const entry of block.get("mistakes").entries)
    if (entry.isTable) entry.fail("In a translation a mistake has only its sentence.");
  const words = wordsOf(block, scene, exercise);
  /** @type {(it: Pick<typeof words, "hints" | "mistakes"> & Partial<typeof words>) => Record<string, string>} */
  const outline = ({ hints, reason, choices = [], mistakes }) => ({
    hints: `${hints.length} hints`,
    reason: reason ? "a reason" : "no reason",
    choices: `the choices [${choices.map(({ id }) => id).join(", ")}]`,
    mistakes: `the mistakes [${mistakes.map(({ name }) => name).join(", ")}]`,
  });
  const [wanted, found] = [outline(exercise), outline(words)];
  for (const [key, what] of Object.entries(wanted))
    if (found[key] !== what)
      block.get(key).fail(`This has ${found[key]}, and the English has ${what}.`);
  const mistakes = exercise.mistakes.map((it, index) => ({ ...it, ...words.mistakes[index] }));
  return { exercise: { ...exercise, ...words, mistakes }, samples };
}

/**
 * `written` is unset if the block has a mistake, which `mistakes` then holds.
 * @param {Place} place of the fence
 * @param {string} yaml
 * @param {Scene} scene
 * @param {import("../mistakes.js").Mistakes} mistakes
 * @param {Written[]} [originals] the English ones, if this is a translation
 * @returns {{ id?: string, written?: Written }}
 */
export function readExercise({ path, line }, yaml, scene, mistakes, originals) {
  const before = mistakes.count;
  const block = Field.of({ path, line }, yaml, mistakes);
  const id = block?.get("id").need(idOf);
  if (!block || !id) return {};
  const original = originals?.find(({ exercise }) => exercise.id === id);
  const read = originals
    ? original && readTranslation(block, scene, original)
    : readOriginal(block, scene);
  if (!read || mistakes.count > before) return { id };
  const exercise = /** @type {Exercise} */ ({ id, section: scene.section, ...read.exercise });
  return { id, written: { exercise, place: block.place, samples: read.samples } };
}
