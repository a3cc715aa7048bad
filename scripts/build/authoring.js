// `authoring/`: our own compiler of texts as one script, so that a course needs Node alone. It is
// for the `framelab` command, and is left out of every export.

import { cpSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { filesUnder, read, write } from "../shell.js";
import { WHOLE_FONT } from "./maths-font.js";

/** All that a course's text can draw on. */
const SOURCES = ["www/text", "www/index.html", "shaders", "exercises", "src"];
/** Some of the libraries are CommonJS. */
const BANNER = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

/** @type {import("esbuild").Plugin} */
const withoutCheckout = {
  name: "without-checkout",
  setup(build) {
    build.onResolve({ filter: /\/shell\.js$/ }, () => ({
      path: resolve("scripts/course/packed-shell.js"),
    }));
    // Only the parts that build the suite itself use these, and they are shaken out.
    build.onResolve({ filter: /^(esbuild|subset-font|\.\/engine\.js)$/ }, () => ({
      external: true,
      sideEffects: false,
    }));
  },
};

/** @param {string} stage */
export async function buildAuthoring(stage) {
  const folder = `${stage}/authoring`;
  const files = SOURCES.flatMap(filesUnder).filter((path) => !path.endsWith("/tests.rs"));
  const sources = JSON.stringify(files.map((path) => [path, read(path)]));
  write(`${folder}/sources.json.gz`, gzipSync(sources));
  cpSync(WHOLE_FONT, `${folder}/maths.woff2`);
  const { metafile } = await build({
    entryPoints: ["scripts/course/compiler.js"],
    outdir: folder,
    bundle: true,
    platform: "node",
    target: "node20",
    format: "esm",
    banner: { js: BANNER },
    plugins: [withoutCheckout],
    metafile: true,
  });
  write(`${folder}/LICENSES.txt`, licencesOf(Object.keys(metafile.inputs)));
}

/** @param {string[]} inputs the files of a bundle */
function licencesOf(inputs) {
  const packages = inputs.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const files = [...new Set(packages)].flatMap((folder) =>
    filesUnder(folder).filter((path) => /^\/licen[cs]e[^/]*$/i.test(path.slice(folder.length))),
  );
  return files
    .map((path) => `${path.split("node_modules/").pop()}\n\n${readFileSync(path)}`)
    .join("\n\n");
}
