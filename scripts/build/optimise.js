// Makes a released wasm module as small a download as it can be without running slower.

import { statSync } from "node:fs";
import { npmProgram, read, run, write } from "../shell.js";

const WASM_FEATURES = [
  "simd",
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];
const PASSES = [
  // The first kilobyte is the far end of the stack, so small offsets can be folded into loads.
  "--low-memory-unused",
  "-Os",
  // Functions that stay apart, each beside its relatives, compress better.
  "--one-caller-inline-max-function-size=30",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];
/** wasm-opt is itself wasm. For a module under this size, Node takes longer to optimise it than it saves. */
const SMALL_BYTES = 1_000_000;

/**
 * @param {string} stem the path of a module and of its glue, without their endings
 * @param {boolean} ownGlue whether that glue serves no other module, so that the two may agree on
 *   short names. wasm-bindgen's own end in a hash, which does not compress.
 */
export async function optimise(stem, ownGlue) {
  let report = "";
  const isSmall = statSync(`${stem}.wasm`).size < SMALL_BYTES;
  const command = [
    ...npmProgram("binaryen", "wasm-opt").toSpliced(1, 0, ...(isSmall ? ["--liftoff-only"] : [])),
    ...WASM_FEATURES.map((feature) => `--enable-${feature}`),
    ...PASSES,
    ...(ownGlue ? ["--minify-imports-and-exports-and-modules"] : []),
    ...[`${stem}.wasm`, "-o", `${stem}.wasm`],
  ];
  await run(command, { onOutput: (text) => (report += text) });
  if (ownGlue) write(`${stem}.js`, withShortNames(read(`${stem}.js`), JSON.parse(report)));
}

/**
 * @param {string} glue
 * @param {{ imports: [string, string, string][], exports: [string, string][] }} renamed
 */
function withShortNames(glue, renamed) {
  const imports = new Map(renamed.imports.map(([, long, short]) => [long, short]));
  const exports = new Map(renamed.exports);
  // wasm-opt calls every imported module "a".
  return glue
    .replace('"./framelab_bg.js":', "a:")
    .replace(/\b__wb\w+(?=: function)/g, (name) => imports.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exports.get(name) ?? name);
}
