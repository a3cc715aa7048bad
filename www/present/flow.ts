/** A text in pieces that can each be hidden, so that a slide never shows half a sentence or half a line. */

import { h } from "../dom/dom.ts";

/** Sentences, items of a list, lines of a listing, rows of a table, or whatever cannot be divided. */
export type Pieces = HTMLElement[];

/** In bytes of UTF-8, which measure Chinese about as fairly as English. */
const BRIEF = { paragraphs: 300, item: 160 };

const BLOCKS = "p, ul, ol, pre, div, table, figure, blockquote";

export class Flow {
  readonly all: Pieces;
  /** The pieces of each paragraph, list, listing and so on. */
  readonly #blocks: Pieces[];
  readonly #hideable: Set<HTMLElement>;

  constructor(
    readonly element: HTMLElement,
    language: string,
  ) {
    // A hidden item would not be counted.
    for (const list of element.querySelectorAll("ol"))
      childrenOf(list).forEach((item, index) => {
        item.setAttribute("value", String(list.start + index));
      });
    const segmenter = new Intl.Segmenter(language, { granularity: "sentence" });
    this.#blocks = childrenOf(element).map((block) => piecesOf(block, segmenter));
    this.all = this.#blocks.flat();
    this.#hideable = this.#withAncestors(this.all);
  }

  /** A line or two, bullets and code were written for a slide, and are all to be shown. */
  get isBrief(): boolean {
    const lengths = (selector: string) =>
      [...this.element.querySelectorAll(selector)].map(
        ({ textContent }) => new Blob([textContent ?? ""]).size,
      );
    const prose = lengths(":scope > p").reduce((sum, length) => sum + length, 0);
    return prose <= BRIEF.paragraphs && lengths("li").every((length) => length <= BRIEF.item);
  }

  #withAncestors(pieces: Pieces): Set<HTMLElement> {
    const found = new Set<HTMLElement>();
    for (const piece of pieces)
      for (let it: HTMLElement | null = piece; it && it !== this.element; it = it.parentElement)
        found.add(it);
    return found;
  }

  show(pieces: Pieces): void {
    const shown = this.#withAncestors(pieces);
    for (const part of this.#hideable) part.hidden = !shown.has(part);
  }

  #fit(pieces: Pieces, fits: () => boolean): boolean {
    this.show(pieces);
    return fits();
  }

  /** A block is divided only if it is too long for a page of its own. */
  pages(fits: () => boolean): Pieces[] {
    const pages: Pieces[] = [[]];
    for (const block of this.#blocks) {
      const runs = this.#fit(block, fits) ? [block] : block.map((piece) => [piece]);
      for (const run of runs) {
        const page = pages.at(-1) ?? [];
        if (page.length === 0 || this.#fit([...page, ...run], fits)) page.push(...run);
        else
          pages.push([...(page.length > 1 && endsInHeading(page) ? page.splice(-1) : []), ...run]);
      }
    }
    return pages;
  }

  /** Its first sentences or items, and its first displayed formula. No block is begun once it `isEnough`. */
  opening(fits: () => boolean, isEnough: () => boolean): Pieces {
    const [first] = this.all;
    const formula = this.all.find((piece) => piece.matches(".math"));
    const chosen = first && formula && this.#fit([first, formula], fits) ? [formula] : [];
    for (const block of this.#blocks) {
      const [start] = block;
      if (!start) continue;
      const isFurther = start !== first && start.matches("p > *, h3") && isEnough();
      if (start.closest("pre") || isFurther) break;
      // Half a list or half a table would be taken for all of it.
      const runs = start === first || start.matches("p > *") ? block.map((it) => [it]) : [block];
      const cut = runs.findIndex(
        (_, at) => !this.#fit([...chosen, ...runs.slice(0, at + 1).flat()], fits),
      );
      chosen.push(...(cut < 0 ? runs : runs.slice(0, cut)).flat());
      if (cut >= 0) break;
      this.show(chosen);
    }
    return endsInHeading(chosen) ? chosen.slice(0, -1) : chosen;
  }
}

const endsInHeading = (pieces: Pieces) => pieces.at(-1)?.matches("h3, h4");

const childrenOf = (element: Element) => [...element.children] as HTMLElement[];

function piecesOf(block: HTMLElement, segmenter: Intl.Segmenter): Pieces {
  const within = (selector: string) => [...block.querySelectorAll<HTMLElement>(selector)];
  if (block.matches("p")) return sentencesOf(block, segmenter);
  if (block.matches(".listing")) return within("code > *");
  if (block.matches("table")) return within("tbody tr");
  const holdsBlocks = block.matches("blockquote, .phrase") && block.querySelector(BLOCKS);
  if (holdsBlocks) return childrenOf(block).flatMap((part) => piecesOf(part, segmenter));
  return block.matches("ul, ol") ? childrenOf(block) : [block];
}

/** Wraps each sentence in a span. One that ends inside a link or in bold runs on into the next. */
function sentencesOf(paragraph: HTMLElement, segmenter: Intl.Segmenter): Pieces {
  // The segmenter would end a sentence at each line of the source.
  const text = (paragraph.textContent ?? "").replaceAll("\n", " ");
  const starts = [...segmenter.segment(text)].map(({ index }) => index);
  const sentences: Pieces = [];
  let at = 0;
  for (const node of [...paragraph.childNodes]) {
    const words = node.textContent ?? "";
    const cuts = starts.map((start) => start - at).filter((cut) => cut > 0 && cut < words.length);
    const parts =
      node instanceof Text
        ? [0, ...cuts].map((from, index) => words.slice(from, cuts[index]))
        : [node];
    parts.forEach((part, index) => {
      const begins = index > 0 || sentences.length === 0 || (words && starts.includes(at));
      if (begins) sentences.push(h("span"));
      sentences.at(-1)?.append(part);
    });
    at += words.length;
  }
  paragraph.replaceChildren(...sentences);
  return sentences;
}
