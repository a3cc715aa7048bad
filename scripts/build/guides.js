// The body of a lesson's text as the page needs it: sections, each with a state for the picture.
// `docs/writing-a-lesson.md` describes the format.

import { loadTools } from "./exercises/checker.js";
import { readExercise } from "./exercises/exercises.js";
import { shelvesOf } from "./exercises/library.js";
import { Glossary } from "./glossary.js";
import { codeListing, pitfallListing, plainListing } from "./listings.js";
import { escapeHtml, renderBlock, splitAtHeadings } from "./markdown.js";
import { Mistake, Mistakes, unknown } from "./mistakes.js";
import { COLORS, Pictures } from "./pictures.js";
import { checkPair, listIn, pairsIn, partsIn, readState } from "./states.js";
import { LANGUAGES, readParts, titleOf } from "./texts.js";

/** @typedef {import("../../www/types.ts").Guide} Guide */
/** @typedef {import("./mistakes.js").Place} Place */
/** @typedef {Place & { what: string }} Bone something that a translation must have too */
/** @typedef {import("./exercises/exercises.js").Written} Written */
/** @typedef {import("../../www/types.ts").SectionState} State */
/** @typedef {{ guide: Guide, exercises: Written[], head: import("./texts.js").Head, skeleton: Bone[][], hasIds: boolean }} Compiled */

/**
 * @typedef {object} Material what an instructor's text has that ours do not
 * @property {import("./exercises/library.js").Shelf[]} shelves
 * @property {string} opening the title of the words before the first heading
 * @property {(href: string, alt: string) => string} image
 * @property {(href: string, inner: string, usual: (href: string) => string) => string} link
 * @property {(kind: string, body: string) => string | undefined} fence unset for the usual blocks
 * @property {string[]} blocks the kinds that it adds
 */

const BLOCKS = ["state", "code", "pitfall", "gl", "js", "text", "exercise"];

/** Compiles the texts of one folder against one build of the engine. */
export class Guides {
  mistakes = new Mistakes();
  /** @type {Map<string, Pictures>} */
  #pictures = new Map();
  /** @type {ReturnType<typeof loadTools> | undefined} */
  #tools;

  /**
   * @param {{ folder: string, schemas: import("./engine.js").BuiltSchema[] }} engine
   * @param {string} texts the folder of the languages
   */
  constructor(engine, texts = "www/text") {
    this.engine = engine;
    this.texts = texts;
    this.glossaries = new Map(
      LANGUAGES.map((language) => [language, new Glossary(`${texts}/${language}/glossary`)]),
    );
  }

  /** The checker of exercises. */
  tools() {
    this.#tools ??= loadTools(this.engine.folder);
    return this.#tools;
  }

  /** @param {string} id */
  async picturesOf(id) {
    const schema = this.engine.schemas.find((schema) => schema.id === id);
    const pictures =
      this.#pictures.get(id) ?? (schema && (await Pictures.of(schema, this.engine.folder)));
    if (pictures) this.#pictures.set(id, pictures);
    return pictures;
  }

  /**
   * By language. One whose head cannot be read is left out, and `mistakes` says why.
   * @param {string} id
   */
  async compile(id, languages = LANGUAGES) {
    /** @type {Record<string, Compiled>} */
    const compiled = {};
    const pictures = await this.picturesOf(id);
    for (const language of ["en", ...languages.filter((language) => language !== "en")]) {
      const parts = readParts(`${this.texts}/${language}/${id}.md`, this.mistakes);
      if (!parts || !pictures) continue;
      const linked = [...parts.body.raw.matchAll(/\]\(#([\w-]+)\?/g)];
      for (const [, other = ""] of linked) await this.picturesOf(other);
      const text = new Text(this, language, pictures, parts, (id) => this.#pictures.get(id));
      compiled[language] = text.compile(await this.tools(), compiled.en);
      if (language !== "en" && compiled.en)
        compare(compiled.en.skeleton, compiled[language].skeleton, this.mistakes);
    }
    return compiled;
  }

  /** Every term, used or not, is sound and is in every language. */
  checkGlossaries() {
    const ids = new Set([...this.glossaries.values()].flatMap((glossary) => glossary.ids));
    for (const [language, glossary] of this.glossaries) {
      this.mistakes.all.push(...glossary.mistakes.all);
      for (const id of ids) {
        const place = [...this.glossaries.values()].map((other) => other.placeOf(id)).find(Boolean);
        if (glossary.placeOf(id))
          glossary.render(id, (href, inner) => this.plainLink(href, inner), this.mistakes);
        else if (place) this.mistakes.add(place, `The glossary of "${language}" lacks "${id}".`);
      }
    }
  }

  /**
   * A link to a lesson as it opens, or to another site.
   * @param {string} href
   * @param {string} inner
   */
  plainLink(href, inner) {
    return plainLink(this, href, inner);
  }

  /**
   * @param {string} language
   * @param {string} id
   */
  titleOf(language, id) {
    const title = titleOf(`${this.texts}/${language}/${id}.md`);
    if (title === undefined) throw new Mistake(`There is no lesson "${id}".`, id);
    return title;
  }
}

/**
 * @param {Pick<Guides, "titleOf">} guides
 * @param {string} href
 * @param {string} inner
 */
export function plainLink(guides, href, inner) {
  if (href.startsWith("#")) guides.titleOf("en", href.slice(1));
  else if (!/^(https?:\/\/|mailto:)/.test(href))
    throw new Mistake(`"${href}" cannot be linked to here. A link leads to a lesson or to a site.`);
  return `<a href="${escapeHtml(href)}">${inner}</a>`;
}

/** One file on its way to being a guide. */
export class Text {
  /** @type {Guide["terms"]} */
  #terms = {};
  /** By id. One that has a mistake is unset. @type {Map<string, Written | undefined>} */
  #exercises = new Map();

  /**
   * @param {Pick<Guides, "mistakes" | "glossaries" | "titleOf" | "plainLink">} guides
   * @param {string} language
   * @param {Pictures} pictures
   * @param {import("./texts.js").Parts} parts
   * @param {(id: string) => Pictures | undefined} picturesOf of the lessons that it links to
   * @param {Material} [material]
   */
  constructor(guides, language, pictures, parts, picturesOf, material) {
    this.material = material;
    this.guides = guides;
    this.language = language;
    this.pictures = pictures;
    this.parts = parts;
    this.picturesOf = picturesOf;
  }

  /**
   * @param {import("./exercises/checker.js").Tools} tools
   * @param {Compiled} [english] a translation's heading with no id takes that of the English
   * @returns {Compiled}
   */
  compile(tools, english) {
    const { mistakes } = this.guides;
    const { head, place, body } = this.parts;
    this.#checkHead();
    const chunks = splitAtHeadings(body, mistakes, this.material?.opening);
    if (chunks.length === 0)
      mistakes.add(body, "There is no section. Each begins with a ## heading.");
    /** @type {string[]} */
    const ids = [];
    for (const [index, { id, title }] of chunks.entries()) {
      const slug = english?.guide.sections[index]?.id ?? slugOf(title);
      ids.push(id ?? (ids.includes(slug) && this.material ? `${slug}-${index + 1}` : slug));
    }
    const sections = chunks.map((chunk, index) => {
      const id = ids[index] ?? "";
      if (ids.indexOf(id) < index) mistakes.add(chunk, `An earlier section is also named "${id}".`);
      return this.#section(chunk, id, tools, english?.exercises);
    });
    const exercises = [...this.#exercises.values()].filter((written) => written !== undefined);
    const [before = [], after = []] = [head.before, head.after].map((ids) =>
      ids.map((id) => ({
        id,
        title: mistakes.during(place, () => this.guides.titleOf(this.language, id)) ?? id,
      })),
    );
    const shared = {
      before: head.before,
      after: head.after,
      parts: head.parts,
      formulas: head.formulas.map(({ id }) => id),
    };
    const headBones = Object.entries(shared).map(([key, value]) => ({
      ...place,
      line:
        place.line +
        Math.max(
          0,
          place.raw.split("\n").findIndex((line) => line.startsWith(`${key}:`)),
        ),
      what: `${key}: ${JSON.stringify(value)}`,
    }));
    return {
      guide: {
        sections: sections.map(({ section }) => section),
        exercises: exercises.map(({ exercise }) => exercise),
        terms: this.#terms,
        before,
        after,
      },
      exercises,
      head,
      skeleton: [headBones, ...sections.map(({ bones }) => bones)],
      hasIds: chunks.every(({ id }) => id),
    };
  }

  #checkHead() {
    const { pictures } = this;
    const { head, place } = this.parts;
    const { mistakes } = this.guides;
    const names = pictures.schema.params.map(({ name }) => name);
    const dragged = [...place.raw.matchAll(/\\num\{(\w+)/g)].map(([, name = ""]) => name);
    for (const name of [
      ...[head.params, head.pitfalls, head.choices].flatMap(Object.keys),
      ...dragged,
    ])
      if (!names.includes(name))
        mistakes.add(place, unknown("parameter", name, names).message, name);
    for (const query of Object.values(head.presets))
      for (const [name, text] of pairsIn(query))
        mistakes.during(place, () => pictures.check(name, text), query);
  }

  /**
   * @param {import("./markdown.js").Chunk} chunk
   * @param {string} id
   * @param {import("./exercises/checker.js").Tools} tools
   * @param {Written[]} [originals] the English exercises, if this is a translation
   */
  #section({ blocks, title, ...heading }, id, tools, originals) {
    const { pictures } = this;
    const { mistakes } = this.guides;
    const isState = (/** @type {import("./markdown.js").Block} */ { token }, index = 0) =>
      token.type === "code" && token.lang === "state" && (index === 0 || !mistakes.areOurs);
    const stated = blocks.filter(isState).map((it) => ({ ...it, query: Object(it.token).text }));
    /** @param {import("./exercises/fields.js").Field[]} changes */
    const stateWith = (changes) => {
      const more = changes.flatMap((it) => it.read((query) => ({ ...it.place, query })) ?? []);
      return readState([...stated, ...more], pictures, this.parts.head, mistakes);
    };
    const state = stateWith([]);
    /** @type {Bone[]} */
    const bones = [{ ...heading, what: `the section "${id}"` }];
    for (const block of stated)
      bones.push({ ...block, what: `the state ${JSON.stringify(state)}` });
    /** @type {(place: Place, state: State) => import("./markdown.js").Meanings} */
    const meaningsAt = (place, state) => ({
      link: (href, inner) => {
        bones.push({ ...place, what: `the link (${href})` });
        const usual = (/** @type {string} */ href) => this.#link(href, inner, id, state);
        return this.material?.link(href, inner, usual) ?? usual(href);
      },
      image: this.material?.image,
      fence: (kind, body) => {
        const lines = body.split("\n").filter((line) => line.trim());
        const code = kind === "text" ? [] : lines.filter((line) => !line.trim().startsWith("//"));
        bones.push({ ...place, what: `the ${kind} block "${code.join("; ")}"` });
        return this.material?.fence(kind, body) ?? this.#fence(kind, lines, state);
      },
    });
    const rendered = blocks
      .filter((block, index) => !isState(block, index))
      .map((block) => {
        const { token } = block;
        if (token.type === "displayMath") bones.push({ ...block, what: "a displayed formula" });
        if (token.type !== "code" || token.lang !== "exercise")
          return renderBlock(block, meaningsAt(block, state), mistakes);
        const shelves = this.material?.shelves ?? shelvesOf(pictures.schema.id);
        const scene = { section: id, pictures, shelves, tools, stateWith, meaningsAt };
        const found = readExercise(block, token.text, scene, mistakes, originals);
        if (!found.id) return "";
        if (this.#exercises.has(found.id))
          mistakes.add(block, `An earlier exercise is also named "${found.id}".`);
        this.#exercises.set(found.id, found.written);
        bones.push({ ...block, what: `the exercise "${found.id}"` });
        return `<div class="exercise" data-exercise="${found.id}"></div>`;
      });
    const html = rendered.join("");
    const { colors } = pictures.frame(state.params, state.tick, state.omit);
    return { section: { id, title, ...state, colors, html }, bones };
  }

  /**
   * @param {string} href
   * @param {string} inner
   * @param {string} section
   * @param {State} state
   */
  #link(href, inner, section, state) {
    const { guides, pictures } = this;
    const rest = href.slice(1);
    if (href.startsWith("?")) {
      const glossary = guides.glossaries.get(this.language);
      this.#terms[rest] ??=
        glossary?.render(rest, (href, inner) => guides.plainLink(href, inner), guides.mistakes) ??
        "";
      return `<span class="term" data-term="${rest}">${inner}</span>`;
    }
    if (href.startsWith("@")) {
      const parts = partsIn(rest, this.parts.head.parts);
      if (parts.length === 0) throw new Mistake("This points at nothing.");
      for (const part of parts) pictures.require(part, state);
      const classes = ["points", ...parts.filter((part) => COLORS.includes(part)).slice(0, 1)].join(
        " ",
      );
      return `<span class="${classes}" data-parts="${escapeHtml(parts.join("\n"))}">${inner}</span>`;
    }
    const [, id = "", query] = /^#([^?]*)\?(.*)$/.exec(href) ?? [];
    if (query === undefined) return guides.plainLink(href, inner);
    guides.titleOf(this.language, id);
    // A build of some of the modules cannot check a link into another.
    const linked = this.picturesOf(id);
    if (linked) for (const [name, text] of pairsIn(query)) checkPair(linked, name, text);
    if (linked !== pictures) return `<a href="${escapeHtml(href)}">${inner}</a>`;
    return `<a class="try" href="${escapeHtml(`${href}&section=${section}`)}">${inner}</a>`;
  }

  /**
   * @param {string} kind
   * @param {string[]} lines
   * @param {State} state
   */
  #fence(kind, lines, state) {
    const { schema } = this.pictures;
    if (kind === "code") return codeListing(schema, lines);
    if (kind === "js") return plainListing("JavaScript", lines.join("\n"));
    if (kind === "text") return `<pre>${escapeHtml(lines.join("\n"))}</pre>`;
    if (kind === "gl")
      return plainListing("WebGL2", lines.flatMap((line) => this.#calls(line, state)).join("\n"));
    if (kind === "state") throw new Mistake("A state block must come straight after its heading.");
    if (kind === "exercise")
      throw new Mistake("An exercise cannot stand in a list or a quotation.");
    if (kind !== "pitfall")
      throw unknown("kind of block", kind, [...BLOCKS, ...(this.material?.blocks ?? [])]);
    return lines
      .map((line) => {
        const html = pitfallListing(schema, line);
        const [name = ""] = line.trim().split(" ");
        if (!state.show?.includes(name)) state.show?.push(name);
        return html.replaceAll(
          '<figure class="listing"',
          `<figure class="listing" data-pitfall="${name}"`,
        );
      })
      .join("");
  }

  /**
   * @param {string} line a comment, or `the draw's label | name, name`
   * @param {State} state
   */
  #calls(line, state) {
    if (line.startsWith("//")) return line;
    const [label = "", names] = line.split(" | ");
    if (!names) throw new Mistake("Write a draw's label, then | and the calls to show.", line);
    return this.pictures.calls(label.trim(), listIn(names), state).map((call) => `${call};`);
  }
}

/** @param {string} title */
function slugOf(title) {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? "section"
  );
}

/**
 * Within a section the order is free, since another language orders a sentence in another way.
 * @param {Bone[][]} english
 * @param {Bone[][]} translated
 * @param {Mistakes} mistakes
 */
function compare(english, translated, mistakes) {
  for (let index = 0; index < Math.max(english.length, translated.length); index++) {
    const [wanted = [], found = []] = [english[index], translated[index]];
    const [extra, place] = [[...found], found[0] ?? translated.at(-1)?.at(-1)];
    for (const { what, path, line } of wanted) {
      const at = extra.findIndex((bone) => bone.what === what);
      if (at >= 0) extra.splice(at, 1);
      else if (place) mistakes.add(place, `This lacks ${what} of ${path}:${line}.`);
    }
    for (const bone of extra) mistakes.add(bone, `The English does not have ${bone.what} here.`);
    // After a missing section, all the rest would be out of step.
    if (index > 0 && wanted[0]?.what !== found[0]?.what) return;
  }
}
