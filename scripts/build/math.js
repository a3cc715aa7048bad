// TeX to MathML, with the suite's own macros. `docs/adding-a-lesson.md` lists them.

import temml from "temml";

export const COLORS = ["coral", "amber", "lime", "teal", "blue", "violet"];
const MACROS = Object.fromEntries(COLORS.map((color) => [`\\${color}`, `\\class{${color}}{#1}`]));

/** @param {string} tex */
export function inlineMath(tex) {
  /** @type {{ kind: string, name: string }[]} */
  const slots = [];
  const marked = tex
    .replace(/\\(val|num|mat)\{([\w.:]+)\}/g, (_, kind, name) => {
      const slot = `\\text{@${slots.push({ kind, name }) - 1}@}`;
      return kind === "mat" ? `\\left[${slot}\\right]` : slot;
    })
    // Next to bare text, Temml would drop the space around an operator.
    .replace(/([_^]?)\\text\{( ?)([^{}]*?)( ?)\}/g, (_, script, before, words, after) => {
      const atom = `\\mathord{\\text{${words}}}`;
      return script ? `${script}{${atom}}` : `${before && "\\;"}${atom}${after && "\\;"}`;
    });
  return temml
    .renderToString(marked, {
      macros: { ...MACROS },
      // Other commands would let an author's TeX make links, load pictures and set styles.
      trust: ({ command }) => command === "\\class",
      throwOnError: true,
      wrap: "none",
    })
    .replace(/(?: class="([^"]*)")? style="math-depth:0;?"/g, ' class="accent $1"')
    .replace(/ style="[^"]*"/g, "")
    .replace(/<mi([^>]*)><mi>([^<]*)<\/mi><\/mi>/g, "<mi$1>$2</mi>")
    .replace(
      />@(\d+)@</g,
      (_, index) => ` data-slot="${slots[index]?.kind}" data-name="${slots[index]?.name}"><`,
    );
}

/**
 * MathML does not wrap, so a formula comes in pieces: `&&` marks where a line may break.
 * @param {string} tex
 */
export function displayMath(tex) {
  // The empty group keeps the space before a leading operator.
  return tex
    .split("&&")
    .map((piece, index) => inlineMath(`\\displaystyle ${index > 0 ? "{}" : ""}${piece}`))
    .join("");
}
