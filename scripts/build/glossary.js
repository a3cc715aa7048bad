// The terms of `www/text/<language>/glossary/*.md`, each a heading with an id and a few sentences.

import { filesUnder, read } from "../shell.js";
import { escapeHtml, renderBlock, splitAtHeadings } from "./markdown.js";
import { Mistake, Mistakes } from "./mistakes.js";

/** The opening comment of a translation. */
const NOTE = /^# .*/;

export class Glossary {
  /** Of the files as a whole. A term's own are reported when it is asked for. */
  mistakes = new Mistakes();
  /** @type {Map<string, import("./markdown.js").Chunk[]>} */
  #entries = new Map();

  /** @param {string} folder */
  constructor(folder) {
    for (const path of filesUnder(folder)) {
      const raw = read(path).replaceAll("\r\n", "\n").replace(NOTE, "");
      for (const chunk of splitAtHeadings({ path, line: 1, raw }, this.mistakes)) {
        if (chunk.id) this.#entries.set(chunk.id, [...(this.#entries.get(chunk.id) ?? []), chunk]);
        else this.mistakes.add(chunk, "A term needs an id, as in: ## Fragment {#fragment}");
      }
    }
  }

  get ids() {
    return [...this.#entries.keys()].sort();
  }

  /** @param {string} id */
  placeOf(id) {
    return this.#entries.get(id)?.[0];
  }

  /**
   * @param {string} id
   * @param {(href: string, inner: string) => string} link
   * @param {Mistakes} mistakes
   */
  render(id, link, mistakes) {
    const [entry, ...others] = this.#entries.get(id) ?? [];
    if (!entry) throw new Mistake(`The glossary has no term "${id}".`);
    for (const other of others)
      mistakes.add(other, `The term "${id}" is also defined at ${entry.path}:${entry.line}.`);
    const fence = () => {
      throw new Mistake("A term's definition cannot hold a block of code.");
    };
    const blocks = entry.blocks.map((block) => renderBlock(block, { link, fence }, mistakes));
    return `<dfn>${escapeHtml(entry.title)}</dfn>${blocks.join("")}`;
  }
}
