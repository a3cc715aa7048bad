// Markdown with TeX, in sections, with the line of each block kept for the sake of its mistakes.

import { Marked } from "marked";
import { COLORS, displayMath, inlineMath } from "./math.js";
import { Mistake } from "./mistakes.js";

/** @typedef {import("./mistakes.js").Place} Place */
/** @typedef {Place & { raw: string, token: import("marked").Token }} Block */
/** @typedef {Place & { id?: string, title: string, blocks: Block[] }} Chunk a `##` heading and what follows it */

/** @param {string} text */
export function escapeHtml(text = "") {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {(tex: string) => string} render
 * @param {string} tex
 */
export function typeset(render, tex) {
  try {
    return render(tex);
  } catch (error) {
    const [cause] = String(error instanceof Error ? error.message : error)
      .trim()
      .split("\n");
    throw new Mistake(`This is not valid TeX. ${cause}`, tex.trim().slice(0, 20));
  }
}

/** A colour that held another command, as in `\amber{\mathbf{a}}`. */
const AROUND_ANOTHER = new RegExp(`\\\\(?:${COLORS.join("|")})\\{([^{}]*)\\}`, "g");

/**
 * Markdown without its links and its TeX's markup, for a message.
 * @param {string} markdown
 */
export function plainText(markdown) {
  const signs = {
    cdot: "·",
    times: "×",
    le: "≤",
    ge: "≥",
    pi: "π",
    theta: "θ",
    max: "max",
    min: "min",
  };
  const plainTex = (/** @type {string} */ tex) =>
    tex
      .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, "($1) / ($2)")
      .replace(/\\[a-z]+\{([^{}]*)\}(?!\{)/gi, "$1")
      .replace(AROUND_ANOTHER, "$1")
      .replace(/\\([a-z]+|.)/gi, (_, name) => Reflect.get(signs, name) ?? (name[1] ? name : " "));
  return markdown
    .replace(/\[([^\]]*)\]\([^)]*\)|\*\*/g, "$1")
    .replace(/\$+([^$]+)\$+/g, (_, tex) => plainTex(tex))
    .replace(/\s+/g, " ");
}

/** A section's title is text alone. @param {string} heading */
const bareText = (heading) => plainText(heading).replaceAll("`", "");

/** @type {(name: string, level: "block" | "inline", pattern: RegExp) => import("marked").TokenizerExtension} */
const math = (name, level, pattern) => ({
  name,
  level,
  start: (source) => source.indexOf(level === "inline" ? "$" : "\n$$"),
  tokenizer(source) {
    const [raw, tex] = pattern.exec(source) ?? [];
    return raw ? { type: name, raw, tex } : undefined;
  },
});

const reader = new Marked({
  // Nothing is read as HTML. After some tags, marked would pass the text on without escaping it.
  tokenizer: { html: () => undefined, tag: () => undefined },
  extensions: [
    math("displayMath", "block", /^\$\$([^$]+)\$\$/),
    math("inlineMath", "inline", /^\$\$([^$]+)\$\$/),
    // As in Pandoc, so that "$5 or $6" is no formula.
    math("inlineMath", "inline", /^\$([^$]+)\$(?!\d)/),
  ],
});

/**
 * @param {Place & { raw: string }} text
 * @param {import("./mistakes.js").Mistakes} mistakes
 */
export function blocksIn({ path, line, raw }, mistakes) {
  /** @type {Block[]} */
  const blocks = [];
  let [start, end, previous] = [0, 0, ""];
  for (const token of reader.lexer(raw)) {
    const next = Math.max(end, raw.indexOf(token.raw, end));
    line += raw.slice(start, next).split("\n").length - 1;
    [start, end] = [next, next + token.raw.length];
    const place = { path, line, raw: token.raw };
    const followsAtOnce = /[^:：\s]\s*$/.test(previous);
    previous = token.type === "paragraph" ? token.raw : "";
    if (token.type === "space") continue;
    if (token.type === "list" && followsAtOnce)
      mistakes.warn(
        place,
        "This line starts a list in mid-paragraph. Rewrap it, or leave a blank line.",
      );
    blocks.push({ ...place, token });
  }
  return blocks;
}

/**
 * @param {Place & { raw: string }} text
 * @param {import("./mistakes.js").Mistakes} mistakes
 * @param {string} [opening] the title of whatever stands before the first heading, if anything may
 * @returns {Chunk[]}
 */
export function splitAtHeadings(text, mistakes, opening) {
  /** @type {Chunk[]} */
  const chunks = [];
  for (const { token, ...place } of blocksIn(text, mistakes)) {
    if (token.type === "heading" && token.depth === 2) {
      const [, title = "", id] = /^(.*?)\s*(?:\{#(.*)\})?$/.exec(token.text) ?? [];
      if (id !== undefined && !/^[a-z][a-z\d-]*$/.test(id))
        mistakes.add(place, `The id "${id}" may have only small letters, digits and hyphens.`);
      chunks.push({ ...place, id, title: opening ? bareText(title) : title, blocks: [] });
    } else if (chunks.length > 0) chunks.at(-1)?.blocks.push({ ...place, token });
    else if (opening === undefined) mistakes.add(place, "This stands before the first ## heading.");
    else if (token.type !== "heading" || token.depth > 1)
      chunks.push({ ...place, id: "introduction", title: opening, blocks: [{ ...place, token }] });
  }
  if (chunks.length === 0 && opening !== undefined)
    chunks.push({ ...text, id: "introduction", title: opening, blocks: [] });
  return chunks;
}

/** A browser would otherwise start a line with the comma that follows a formula. */
const MATH_AND_PUNCTUATION = /<math>(?:(?!<\/math>).)*<\/math>[,.;:?)，。；：？）、]+/gs;

/** What other tools read, as it stands in our HTML, and what to write here. */
const FOREIGN = [
  {
    sign: /&#(?:40|91);(?:(?!&#(?:41|93);).){0,200}?[\\^_=]/s,
    advice: "TeX goes between $ and $, or $$ and $$. This would show as it is.",
  },
  {
    sign: /\]\([^() \n]{1,200} [^()\n]{0,200}\.[a-z]{2,4}\)/i,
    advice: "A path with a space goes between < and >. This would show as it is.",
  },
  {
    sign: /&lt;(?:!--|(?:br|img|sub|sup|div|span|iframe|video|details|center)\b)/,
    advice: "HTML is not read, not even a comment. Students would see this as it is.",
  },
];

/**
 * @typedef {object} Meanings each gives HTML, or throws a `Mistake`
 * @property {(href: string, inner: string) => string} link
 * @property {(kind: string, body: string) => string} fence
 * @property {(href: string, alt: string) => string} [image]
 */

/**
 * Raw HTML comes out as text.
 * @param {Block} block
 * @param {Meanings} meanings
 * @param {import("./mistakes.js").Mistakes} mistakes
 */
export function renderBlock(block, meanings, mistakes) {
  /** @type {(work: () => string, near?: string) => string} */
  const checked = (work, near) => mistakes.during(block, work, near) ?? "";
  /** @type {(render: (tex: string) => string, tex: string) => string} */
  const formula = (render, tex) =>
    checked(() => {
      const [live] = /\\(val|num|mat)\{/.exec(tex) ?? [];
      if (live) throw new Mistake("Live numbers belong in the formulas of the head.", live);
      return typeset(render, tex);
    });
  const writer = new Marked({
    extensions: [
      { name: "inlineMath", renderer: ({ tex }) => formula(inlineMath, tex) },
      {
        name: "displayMath",
        renderer: ({ tex }) => `<div class="math">${formula(displayMath, tex)}</div>`,
      },
    ],
    renderer: {
      // A sign that was escaped is meant to show, so it must not be taken for a stray one below.
      text: (token) => token.type === "escape" && `&#${token.text.charCodeAt(0)};`,
      image: ({ href, text }) =>
        checked(() => {
          if (!meanings.image) throw new Mistake("A picture cannot stand here.");
          return meanings.image(href, text);
        }, href),
      code: ({ lang = "", text }) => checked(() => meanings.fence(lang, text)),
      link({ href, tokens }) {
        const inner = this.parser.parseInline(tokens);
        return checked(() => meanings.link(href, inner), `(${href})`);
      },
    },
  });
  // A table's empty corner heads nothing, and a screen reader must not be told that it does.
  const html = writer.parser([block.token]).replace(/<th\b[^>]*><\/th>/g, "<td></td>");
  if (/<th\b[^>]*><math>(?:(?!<\/math>).)*<\/math><\/th>/s.test(html))
    mistakes.warn(block, "A table's heading needs a word beside its formula, for a screen reader.");
  const words = html.replace(/<(math|code|figure|pre).*?<\/\1>|<[^>]*>/gs, "");
  for (const { sign, advice } of FOREIGN) if (sign.test(words)) mistakes.warn(block, advice);
  // Chinese punctuation next to a ** can keep it from being read as emphasis.
  const [stray] =
    /\*\*|\*(?=\p{sc=Han})|(?<=\p{sc=Han})\*|\]\([@?#]|\$(?![\d.,]+(?:\s|$))/u.exec(words) ?? [];
  if (stray) mistakes.warn(block, `"${stray}" was not understood, and would show as it is.`, stray);
  return html.replace(MATH_AND_PUNCTUATION, '<span class="unbroken">$&</span>');
}
