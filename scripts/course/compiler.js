// An instructor's folder as lessons. It is bundled into the package as `authoring/compiler.js`.

import { walk } from "../build/exercises/walk.js";
import { plainLink, Text } from "../build/guides.js";
import { Mistake, Mistakes } from "../build/mistakes.js";
import { Pictures } from "../build/pictures.js";
import { LANGUAGES, textOf, titleOf } from "../build/texts.js";
import { headOver, readDraft } from "./draft.js";
import { materialOf, pictureAt } from "./material.js";
import { readOutline } from "./outline.js";
import { sceneOf } from "./scenes.js";
import { blanksOf, sealed, withBlanks } from "./secrets.js";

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
 * @property {Own} [own] unset for a built-in lesson
 */

/**
 * All of this goes to students.
 * @typedef {import("./scenes.js").Shipped & { base: string, thumbnail?: string, texts: Record<string, { text: import("../build/texts.js").Text, guide: Guide }> }} Own
 */

/** @typedef {import("./outline.js").Outline & { lessons: Lesson[], hasSecrets: boolean }} Course */

/** One reading of a folder. It is to an author's texts what `Guides` is to ours. */
class Reading {
  mistakes = new Mistakes();
  /** By id. One that cannot be read is unset. @type {Map<string, Draft | undefined>} */
  #drafts = new Map();
  /** @type {Map<string, Scene | undefined>} */
  #scenes = new Map();
  /** Of the built-in lessons that are linked to. @type {Map<string, Pictures>} */
  #linked = new Map();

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
    const own = this.#drafts.has(id) && (this.#drafts.get(id)?.parts.head.title ?? id);
    const title = own || titleOf(`www/text/${language}/${id}.md`);
    if (title === undefined) throw new Mistake(`There is no lesson "${id}".`, id);
    return title;
  }

  /** @type {(href: string, inner: string) => string} */
  plainLink(href, inner) {
    return plainLink(this, href, inner);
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

    /** @type {Lesson[]} */
    const lessons = [];
    for (const { id, chapter, file } of entries) {
      const [draft, scene] = [this.#drafts.get(id), this.#scenes.get(id)];
      if (draft && scene) lessons.push({ id, chapter, ...(await this.#compile(draft, scene)) });
      else if (!file)
        lessons.push({ id, chapter, exercises: suite.json(`lessons/en/guides/${id}.json`).exercises });
    }
    const shipped = lessons.flatMap(({ own }) => own?.texts.en?.guide.exercises ?? []);
    return { ...outline, lessons, hasSecrets: shipped.some((exercise) => "secret" in exercise) };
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
      if (draft?.parts.body.raw.includes(`#${schema.id}?`))
        this.#linked.set(schema.id, new Pictures(schema, await suite.rehearsalOf(schema)));
  }

  /** @type {(draft: Draft, scene: Scene, language: string, secrets: string[]) => import("../build/guides.js").Compiled} */
  #text(draft, scene, language, secrets) {
    const parts = { ...draft.parts, head: headOver(draft, scene.headIn(language)) };
    const picturesOf = (/** @type {string} */ id) =>
      this.#scenes.has(id) ? this.#scenes.get(id)?.pictures : this.#linked.get(id);
    const material = materialOf(draft, scene, this.folder, secrets);
    return new Text(this, language, scene.pictures, parts, picturesOf, material).compile(this.suite.tools);
  }

  /**
   * @param {Draft} draft
   * @param {Scene} scene
   */
  async #compile(draft, scene) {
    const { folder, mistakes } = this;
    const { tools } = this.suite;
    // Which functions are secret is known only once the whole text has been read.
    const { exercises } = this.#text(draft, scene, "en", []);
    const blanks = blanksOf(exercises);
    for (const written of exercises) walk(written, tools, mistakes, { isOurs: false });
    // The words are the author's in every language. The scene's labels and the glossary change.
    const texts = LANGUAGES.map((language) => {
      const { head, guide, ...compiled } = this.#text(draft, scene, language, [...blanks.keys()]);
      const exercises = compiled.exercises.map((it) => sealed(it, blanks, tools, mistakes));
      return [language, { text: textOf(head), guide: { ...guide, exercises } }];
    });
    const isSound = mistakes.count === 0;
    const shipped = await scene.ship(scene.source && isSound ? withBlanks(scene.source, blanks) : undefined);
    const thumbnail = draft.fields.get("thumbnail").read((href) => pictureAt(folder, draft.file, href));
    return {
      exercises: exercises.map(({ exercise }) => exercise),
      own: { ...shipped, base: scene.base, thumbnail, texts: Object.fromEntries(texts) },
    };
  }
}

/**
 * Gives the course, or else every mistake in it, each as `file:line: cause`.
 * @param {import("./folder.js").Folder} folder
 * @param {import("./suite.js").Suite} suite
 * @returns {Promise<{ course?: Course, mistakes: string[] }>}
 */
export async function compileCourse(folder, suite) {
  const reading = new Reading(folder, suite);
  const course = await reading.course();
  const mistakes = reading.mistakes.all.sort(new Intl.Collator("en", { numeric: true }).compare);
  return mistakes.length > 0 ? { mistakes } : { course, mistakes };
}
