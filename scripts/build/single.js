// `framelab.html`: the front page with every other file of the suite packed into it.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import sharp from "sharp";
import { filesUnder, read, write } from "../shell.js";
import { buildModules, CARGO_TARGET, FILE_MODULES } from "./engine.js";
import { embed, inlinedPage, packOf } from "./packing.js";

/** A file goes into the first pack that matches it. A pack is opened when one of its files is wanted. */
const PACKS = [
  /^(engine\/(formats|codecs)\.wasm|formats-worker\.js)$/,
  /^(engine\/glsl\.wasm|debugger\.)/,
  /^engine\//,
  /^art\//,
  /^(source\/|inspector\.|editor\.js)/,
  /^(lessons\/|words\/|services\/|catalog\.json|maths\.woff2|files\.js|guide\.js|present\.js|exercises\.|marks\.js|share\.js)/,
];
const THUMBNAIL = { width: 320, quality: 50 };

/**
 * Work that takes seconds is done once for each input.
 * @param {string} job
 * @param {Buffer} input
 * @param {() => Promise<Buffer>} work
 */
async function remembered(job, input, work) {
  const path = `${CARGO_TARGET}/framelab/packed/${createHash("sha256").update(job).update(input).digest("hex")}`;
  if (!existsSync(path)) write(path, await work());
  return readFileSync(path);
}

/**
 * A page on disk or in a sandbox cannot import a module, so each becomes a classic script.
 * @param {string} module
 */
async function asClassicScript(module) {
  const { code } = await esbuild.transform(module, {
    format: "iife",
    globalName: "exported",
    minify: true,
  });
  return `(()=>{${code};if(self.document)document.currentScript.exports=exported})()`;
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
async function prepare(path, bytes) {
  if (path.endsWith(".js"))
    return remembered("classic", bytes, async () =>
      Buffer.from(await asClassicScript(String(bytes))),
    );
  // The browser tells the two apart by their content.
  if (path.endsWith(".png"))
    return remembered("lossless", bytes, () =>
      sharp(bytes).webp({ lossless: true, effort: 6 }).toBuffer(),
    );
  return bytes;
}

/**
 * The file that is packed for each path. Modules are split only to make downloads small, so here
 * the one with the codecs serves for all files, and in a release a single one serves every lesson.
 * @param {string} site
 * @param {boolean} small
 * @returns {Promise<(path: string) => string>}
 */
async function chooseSources(site, small) {
  const folder = small && (await buildModules(true, ["default"]));
  return (path) => {
    const [, module, ending] = /^engine\/([a-z]+)\b.*\.(\w+)$/.exec(path) ?? [];
    if (module && FILE_MODULES.includes(module))
      return filesUnder(`${site}/engine`).find((file) => /\/codecs\b[^/]*$/.test(file)) ?? path;
    return module && module !== "glsl" && folder
      ? `${folder}/default.${ending}`
      : `${site}/${path}`;
  };
}

/**
 * @param {string[]} paths
 * @param {(path: string) => string} sourceOf
 * @param {boolean} small worth the time that the best compression takes
 */
async function pack(paths, sourceOf, small) {
  const sources = [...new Set(paths.map(sourceOf))];
  const files = sources.map(async (source) => {
    const own = paths.filter((path) => sourceOf(path) === source);
    return /** @type {[string[], Buffer]} */ ([own, await prepare(source, readFileSync(source))]);
  });
  const whole = packOf(await Promise.all(files));
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: small ? 11 : 1,
    [constants.BROTLI_PARAM_LGWIN]: 24,
  };
  const compress = () => promisify(brotliCompress)(whole, { params });
  return small ? remembered("brotli", whole, compress) : compress();
}

/** @type {esbuild.Plugin} */
const packedOrigin = {
  name: "packed-origin",
  setup: (build) =>
    build.onResolve({ filter: /\/origin\.ts$/ }, () => ({ path: resolve("www/single/origin.ts") })),
};

/**
 * @param {string} site the built folder
 * @param {ReturnType<typeof import("./scripts.js").scriptOptions>} options
 * @param {boolean} small
 */
export async function buildSingleFile(site, options, small) {
  const { outputFiles } = await esbuild.build({
    ...options,
    plugins: [...options.plugins, packedOrigin],
    // The decoder would use this to fetch its wasm, which it is given instead.
    define: { ...options.define, "import.meta.url": '""' },
    format: "iife",
    entryPoints: ["www/single/main.ts"],
    write: false,
  });
  const paths = filesUnder(site).map((file) => file.slice(site.length + 1));
  const sourceOf = await chooseSources(site, small);
  const packs = PACKS.map(async (pattern) => {
    const own = paths.filter((path) => PACKS.find((other) => other.test(path)) === pattern);
    return embed(`data-holds="${pattern.source}"`, await pack(own, sourceOf, small));
  });
  const decoder = gzipSync(
    readFileSync("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"),
    { level: 9 },
  );
  const ending = [
    ...(await Promise.all(packs)),
    embed('id="brotli"', decoder),
    '<script type="application/json" id="saved"></script>',
    `<script>${outputFiles[0]?.text.replaceAll("<!--", "\\x3c!--").replaceAll("<script", "\\x3cscript")}</script>`,
  ];

  let page = read(`${site}/index.html`);
  for (const path of paths.filter((path) => path.startsWith("thumbnails/"))) {
    const bytes = readFileSync(`${site}/${path}`);
    const shrink = () =>
      sharp(bytes)
        .resize(THUMBNAIL.width)
        .webp({ quality: THUMBNAIL.quality, effort: 6 })
        .toBuffer();
    const thumbnail = await remembered(JSON.stringify(THUMBNAIL), bytes, shrink);
    page = page.replace(path, `data:image/webp;base64,${thumbnail.toString("base64")}`);
  }
  write(
    `${site}/framelab.html`,
    inlinedPage(page, (path) => read(`${site}/${path}`), ending.join("\n")),
  );
}
