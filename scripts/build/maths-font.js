// STIX Two Math, cut down to the signs that the formulas use.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { read, write } from "../shell.js";

const PACKAGE = "node_modules/@fontsource/stix-two-math";
export const WHOLE_FONT = `${PACKAGE}/files/stix-two-math-latin-400-normal.woff2`;
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Not in the markup: live values are written with these, and a root is drawn with the last. */
const UNWRITTEN = `${ASCII}−×·∞°₀₁₂₃₄₅₆₇₈₉√`;
/** Script sizes, the flat accent of a capital, the dotless i under one, and primes. */
const FEATURES = ["kern", "ssty", "flac", "dtls", "ss04"];
/** The licence and its address, which travel inside the font. */
const LICENCE_NAMES = [13, 14];

/** Where each run of Unicode's italic letters begins, and the upright letters that it stands for. */
const ITALIC_RUNS = /** @type {const} */ ([
  [0x1d434, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"],
  [0x1d6e2, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ"],
]);

/**
 * What a browser draws for an `<mi>` of one letter.
 * @param {string} letter
 */
function italic(letter) {
  if (letter === "h") return "ℎ";
  const run = ITALIC_RUNS.find(([, letters]) => letters.includes(letter));
  return run ? String.fromCodePoint(run[0] + run[1].indexOf(letter)) : letter;
}

/**
 * Every character that is drawn for the MathML in some markup.
 * @param {string} markup
 */
export function signsIn(markup) {
  const text = (markup.match(/<math.*?<\/math>/gs) ?? [])
    .join("")
    .replace(/(<mi(?![^>]*mathvariant)[^>]*>)([^<])(?=<)/gu, (_, tag, sign) => tag + italic(sign))
    .replace(/<[^>]*>/g, "")
    .replace(/&(\w+|#x27);/g, (whole, name) => ENTITIES[name] ?? whole);
  return [...new Set(text + UNWRITTEN)].sort().join("");
}

/** @type {Record<string, string>} */
const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"', "#x27": "'" };

/** `npm start` rebuilds often, and seldom with a new sign. */
let last = { signs: "", font: Buffer.alloc(0) };

/**
 * @param {string} outdir
 * @param {string} markup all that may hold a formula
 */
export async function writeMathsFont(outdir, markup) {
  const signs = signsIn(markup);
  if (signs !== last.signs) {
    const whole = readFileSync(WHOLE_FONT);
    const options = { keepFeatures: FEATURES, preserveNameIds: LICENCE_NAMES, noHinting: true };
    last = { signs, font: Buffer.from(await subsetFont(whole, signs, options)) };
  }
  write(`${outdir}/maths.woff2`, last.font);
  write(`${outdir}/authoring/signs.txt`, signs);
  write(`${outdir}/LICENSE-maths-font.txt`, read(`${PACKAGE}/LICENSE`));
}
