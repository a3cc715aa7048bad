// An instructor's folder as lessons. It is bundled into the package as `authoring/compiler.js`.

import { walk } from "../build/exercises/walk.js";
import { plainLink, Text } from "../build/guides.js";
import { Mistake, Mistakes } from "../build/mistakes.js";
import { Pictures } from "../build/pictures.js";
import { LANGUAGES, textOf, titleOf } from "../build/texts.js";
import { Album } from "./album.js";
import { headOver, readDraft } from "./draft.js";
import { checkGiveaways } from "./giveaways.js";
import { materialOf } from "./material.js";
import { readOutline } from "./outline.js";
import { sceneOf } from "./scenes.js";
import { Secrets } from "./secrets.js";

export { Folder, isWithin } from "./folder.js";
export { siteOf } from "./site.js";
export { Suite } from "./suite.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./scenes.js").Scene} Scene */
/** @typedef {import("../../www/types.ts").Guide} Guide */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} chapter
 * @property {import("../../www/exercises/types.ts").Exercise[]} exercises whole, for marking
 * @property {string[]} [withheld] what its shader has besides the secret functions, and students do not get
 * @property {Own} [own] unset for a built-in lesson
 */

/**
 * All of this goes to students.
 * @typedef {import("./scenes.js").Shipped & { thumbnail?: string, texts: Record<string, { text: import("../build/texts.js").Text, guide: Guide }> }} Own
 */

/** @typedef {import("./outline.js").Outline & { lessons: Lesson[], hasSecrets: boolean, warnings: string[] }} Course */

/**
 * A lesson after its first reading, which finds what it keeps secret and what others may link to.
 * @typedef {{ draft: Draft, scene: Scene, secrets: Secrets, first: import("../build/guides.js").Compiled }} Surveyed
 */

/** One reading of a folder. It is to an author's texts what `Guides` is to ours. */
class Reading {
  mistakes = new Mistakes({ areOurs: false });
  /** By id. One that cannot be read is unset. @type {Map<string, Draft | undefined>} */
  #drafts = new Map();
  /** @type {Map<string, Scene | undefined>} */
  #scenes = new Map();
  /** @type {Map<string, Surveyed>} */
  #surveyed = new Map();
  /** @type {import("./giveaways.js").Published[]} */
  #published = [];
  /** Of the built-in lessons that are linked to. @type {Map<string, Pictures>} */
  #linked = new Map();
  /** Each reading of the texts counts their pictures afresh. @type {Map<string, Album>} */
  #albums = new Map();

  /**
   * @param {import("./folder.js").Folder} folder
   * @param {import("./suite.js").Suite} suite
   */
  constructor(folder, suite) {
    this.folder = folder;
    this.suite = suite;
    this.glossaries = suite.glossaries;
  }

  /** @type {(language: string, id: string) => string} */
  titleOf(language, id) {
    if (!this.isLesson(id)) throw new Mistake(`There is no lesson "${id}".`, id);
    if (this.#drafts.has(id)) return this.#drafts.get(id)?.parts.head.title ?? id;
    return titleOf(`www/text/${language}/${id}.md`) ?? id;
  }

  /** @type {(href: string, inner: string) => string} */
  plainLink(href, inner) {
    return plainLink(this, href, inner);
  }

  /** @param {string} id */
  isLesson(id) {
    return this.#drafts.has(id) || this.suite.schemas.some((schema) => schema.id === id);
  }

  /** @param {string} id */
  placesIn(id) {
    if (!this.isLesson(id)) return undefined;
    const guide = this.#drafts.has(id)
      ? this.#surveyed.get(id)?.first.guide
      : this.suite.guideOf(id);
    const idsOf = (/** @type {{ id: string }[]} */ all) => all.map(({ id }) => id);
    return guide && { section: idsOf(guide.sections), exercise: idsOf(guide.exercises) };
  }

  /** @returns {Promise<Course | undefined>} */
  async course() {
    const { folder, suite, mistakes } = this;
    const advice = "The name of a file of your own ends in .md.";
    const outline = readOutline(folder, (id) => suite.schemaOf(id, advice), mistakes);
    if (!outline) return undefined;
    const entries = outline.chapters.flatMap(({ id: chapter, lessons }) =>
      lessons.map((entry) => ({ ...entry, chapter })),
    );
    for (const { id, file, place } of entries)
      if (file) await this.#open(id, readDraft({ id, file, place }, folder, mistakes));
    for (const [id, draft] of this.#drafts) {
      const scene = this.#scenes.get(id);
      if (draft && scene) this.#surveyed.set(id, this.#survey(draft, scene));
    }

    /** @type {Lesson[]} */
    const lessons = [];
    for (const { id, chapter, file } of entries) {
      const surveyed = this.#surveyed.get(id);
      if (surveyed) lessons.push({ id, chapter, ...(await this.#compile(surveyed)) });
      else if (!file) lessons.push({ id, chapter, exercises: suite.guideOf(id).exercises });
    }
    checkGiveaways(this.#published, mistakes);
    const hasSecrets = this.#published.some(({ secrets }) => secrets.blanks.size > 0);
    return { ...outline, lessons, hasSecrets, warnings: inOrder([...mistakes.warnings]) };
  }

  /**
   * Starts the lesson's scene, and those of the built-in lessons whose values it may link to.
   * @param {string} id
   * @param {Draft | undefined} draft
   */
  async #open(id, draft) {
    const { suite, mistakes } = this;
    this.#drafts.set(id, draft);
    this.#scenes.set(id, draft && (await sceneOf(draft, suite, mistakes)));
    for (const schema of suite.schemas)
      if (!this.#linked.has(schema.id) && draft?.parts.body.raw.includes(`#${schema.id}?`))
        this.#linked.set(schema.id, new Pictures(schema, await suite.rehearsalOf(schema)));
  }

  /** @param {string} reading */
  #albumOf(reading) {
    const album = this.#albums.get(reading) ?? new Album(this.folder);
    this.#albums.set(reading, album);
    return album;
  }

  /**
   * @param {{ draft: Draft, scene: Scene, secrets?: Secrets }} lesson
   * @param {string} language
   * @param {Set<string>} listed
   */
  #text({ draft, scene, secrets }, language, listed = new Set()) {
    const parts = { ...draft.parts, head: headOver(draft, scene.headIn(language)) };
    const picturesOf = (/** @type {string} */ id) =>
      this.#scenes.has(id) ? this.#scenes.get(id)?.pictures : this.#linked.get(id);
    const album = this.#albumOf(secrets ? language : "survey");
    const material = materialOf(draft, scene, { album, targets: this, listed, secrets });
    const text = new Text(this, language, scene.pictures, parts, picturesOf, material);
    return text.compile(this.suite.tools);
  }

  /** @type {(draft: Draft, scene: Scene) => Surveyed} */
  #survey(draft, scene) {
    const { suite, mistakes } = this;
    const listed = new Set();
    const first = this.#text({ draft, scene }, "en", listed);
    const secrets = new Secrets(scene.source, first.exercises, listed);
    for (const written of first.exercises) {
      walk(written, suite.tools, mistakes);
      secrets.checkNeeds(written, mistakes);
    }
    return { draft, scene, secrets, first };
  }

  /**
   * @param {Surveyed} surveyed
   * @returns {Promise<Omit<Lesson, "id" | "chapter">>}
   */
  async #compile(surveyed) {
    const { draft, scene, secrets, first } = surveyed;
    const { tools } = this.suite;
    // The words are the author's in every language. The scene's labels and the glossary change.
    const compiled = LANGUAGES.map((language) => ({ language, ...this.#text(surveyed, language) }));
    this.#published.push({ draft, secrets, text: compiled[0] ?? first });
    const thumbnail = draft.fields
      .get("thumbnail")
      .read((href) => this.#albumOf("en").addressOf(draft.file, href));
    const exercises = first.exercises.map(({ exercise }) => secrets.forMarking(exercise, tools));
    const shipped = this.mistakes.count === 0 && (await scene.ship(secrets.source));
    if (!shipped) return { exercises };
    const sealed = compiled[0]?.exercises.map((written) => secrets.forStudents(written, tools));
    const texts = compiled.map(({ language, head, guide }) => [
      language,
      { text: textOf(head), guide: { ...guide, exercises: sealed } },
    ]);
    const own = { ...shipped, thumbnail, texts: Object.fromEntries(texts) };
    return { exercises, withheld: secrets.withheld, own };
  }
}

/** By file, and then by line. @param {string[]} lines */
const inOrder = (lines) => lines.sort(new Intl.Collator("en", { numeric: true }).compare);

/**
 * Gives the course, or else every mistake in it, each as `file:line: cause`.
 * @param {import("./folder.js").Folder} folder
 * @param {import("./suite.js").Suite} suite
 * @returns {Promise<{ course?: Course, mistakes: string[] }>}
 */
export async function compileCourse(folder, suite) {
  const reading = new Reading(folder, suite);
  const course = await reading.course();
  const mistakes = inOrder(reading.mistakes.all);
  return mistakes.length > 0 ? { mistakes } : { course, mistakes };
}
