// TeX to MathML, with the suite's own macros. `docs/adding-a-lesson.md` lists them.

import temml from "temml";

const COLORS = ["coral", "amber", "lime", "teal", "blue", "violet"];
const MACROS = Object.fromEntries([
  ...COLORS.map((color) => [`\\${color}`, `\\class{${color}}{#1}`]),
  // Unicode's bold letters, like its italic ones, are missing from many phones.
  ["\\mathbf", "\\data{weight=bold}{\\mathrm{#1}}"],
]);

/** @param {string} tex */
export function inlineMath(tex) {
  /** @type {{ kind: string, name: string }[]} */
  const slots = [];
  const marked = tex
    .replace(
      /\\(val|num|mat)\{([\w.:]+)\}/g,
      (_, kind, name) => `\\text{@${slots.push({ kind, name }) - 1}@}`,
    )
    // Next to bare text, Temml would drop the space around an operator.
    .replace(/([_^]?)\\text\{( ?)([^{}]*?)( ?)\}/g, (_, script, before, words, after) => {
      const atom = `\\mathord{\\text{${words}}}`;
      return script ? `${script}{${atom}}` : `${before && "\\;"}${atom}${after && "\\;"}`;
    })
    .replaceAll("\\left(", "\\data{brackets=round}{")
    .replaceAll("\\right)", "}")
    .replaceAll("\\begin{bmatrix}", "\\data{brackets=square}{\\begin{matrix}")
    .replaceAll("\\end{bmatrix}", "\\end{matrix}}");
  return temml
    .renderToString(marked, {
      macros: { ...MACROS },
      trust: true,
      throwOnError: true,
      wrap: "none",
    })
    .replace(/ style="[^"]*"/g, "")
    .replace(/<mi([^>]*)><mi>([^<]*)<\/mi><\/mi>/g, "<mtext$1>$2</mtext>")
    .replace(/<mi>([a-zA-Zα-ω])<\/mi>/g, '<mi class="letter">$1</mi>')
    .replace(
      /<mi class="([^"]*)">([a-zA-Zα-ω])<\/mi>/g,
      (_, names, letter) =>
        `<mi class="${[...new Set([...names.split(" "), "letter"])].join(" ")}">${letter}</mi>`,
    )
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
