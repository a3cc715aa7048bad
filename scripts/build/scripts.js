// The TypeScript and the style sheets of `www`, bundled.

import { basename } from "node:path";
import * as esbuild from "esbuild";
import { filesUnder, read } from "../shell.js";
import { TOOL_MODULES } from "./engine.js";
import { LANGUAGES, parseWords } from "./texts.js";

/** Lets a script import a YAML file as an object, and a style sheet as minified text. @type {esbuild.Plugin} */
const textImports = {
  name: "text-imports",
  setup(build) {
    build.onLoad({ filter: /\.yaml$/ }, ({ path }) => ({
      contents: JSON.stringify(parseWords(read(path))),
      loader: "json",
    }));
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(read(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * What every script is built with.
 * @param {import("./engine.js").BuiltSchema[]} schemas
 * @param {boolean} minify
 * @returns {esbuild.BuildOptions & { plugins: esbuild.Plugin[] }}
 */
export function scriptOptions(schemas, minify) {
  const modules = Object.fromEntries(schemas.map(({ id, module }) => [id, module]));
  const art = Object.fromEntries(schemas.flatMap(({ id, art }) => (art.length ? [[id, art]] : [])));
  const define = { BUILD: JSON.stringify({ modules, art, languages: LANGUAGES }), HASHES: "{}" };
  return {
    bundle: true,
    minify,
    target: "es2022",
    charset: "ascii",
    plugins: [textImports],
    define,
  };
}

/** @type {(from: string, to: string, ending: string) => { in: string, out: string }[]} */
const entries = (from, to, ending) =>
  filesUnder(from)
    .filter((file) => file.endsWith(ending))
    .map((file) => ({ in: file, out: `${to}${basename(file, ending)}` }));

/**
 * Those that a page names, and the command's. They know the names of all the others.
 * @param {esbuild.BuildOptions} common
 * @param {Record<string, string>} hashes
 * @param {{ folder: string }} engine
 */
export function buildOuterScripts(common, hashes, { folder }) {
  const options = { ...common, define: { ...common.define, HASHES: JSON.stringify(hashes) } };
  return Promise.all([
    esbuild.build({
      ...options,
      format: "iife",
      entryNames: "[name]",
      entryPoints: [
        "www/framelab.ts",
        "www/site/site.ts",
        "www/site/embed.ts",
        "www/site/scorm.ts",
      ],
    }),
    esbuild.build({
      ...options,
      format: "esm",
      alias: { "framelab-glsl-glue": `${folder}/glsl.js` },
      entryPoints: ["www/checking.ts"],
    }),
    esbuild.build({
      ...options,
      format: "esm",
      alias: { "framelab-glsl-glue": `${folder}/glsl.js` },
      entryPoints: ["www/glsl/glsl.ts"],
    }),
    esbuild.build({ ...options, plugins: [], entryPoints: entries("www/site", "", ".css") }),
  ]);
}

/**
 * The one script that holds the JavaScript half of the file modules.
 * @param {esbuild.BuildOptions} options
 * @param {{ folder: string }} engine
 */
export function buildFormatsWorker(options, { folder }) {
  return esbuild.build({
    ...options,
    format: "esm",
    alias: { "framelab-formats-glue": `${folder}/formats.js` },
    entryPoints: [{ in: "www/files/worker.ts", out: "formats-worker" }],
  });
}

/**
 * The others that the element loads.
 * @param {esbuild.BuildOptions} options
 * @param {{ folder: string, names: string[] }} engine
 */
export function buildInnerScripts(options, { folder, names }) {
  return Promise.all([
    esbuild.build({
      ...options,
      format: "esm",
      entryPoints: [
        { in: "www/inspector/editor.ts", out: "editor" },
        { in: "www/guide/guide.ts", out: "guide" },
        { in: "www/present/present.ts", out: "present" },
        { in: "www/marks/marks.ts", out: "marks" },
        { in: "www/share/share.ts", out: "share" },
        { in: "www/files/files.ts", out: "files" },
        ...names
          .filter((name) => !TOOL_MODULES.includes(name))
          .map((name) => ({ in: `${folder}/${name}.js`, out: `engine/${name}` })),
        ...entries("www/services", "services/", ".ts"),
      ],
    }),
    ...LANGUAGES.map((language) =>
      esbuild.build({
        ...options,
        format: "esm",
        define: { ...options.define, LANGUAGE: JSON.stringify(language) },
        alias: {
          "framelab-glsl-glue": `${folder}/glsl.js`,
          "framelab-inspector-words": `./www/text/${language}/inspector.yaml`,
          "framelab-debugger-words": `./www/text/${language}/debugger.yaml`,
          "framelab-exercises-words": `./www/text/${language}/exercises.yaml`,
          "framelab-check-words": `./www/text/${language}/check.yaml`,
          "framelab-glsl-words": `./www/text/${language}/glsl.yaml`,
        },
        entryPoints: [
          { in: "www/inspector/inspector.ts", out: `inspector.${language}` },
          { in: "www/debugger/debugger.ts", out: `debugger.${language}` },
          { in: "www/practice/practice.ts", out: `exercises.${language}` },
        ],
      }),
    ),
  ]);
}
