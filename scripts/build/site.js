// Puts the whole suite into a folder of static files.

import { cpSync, rmSync } from "node:fs";
import { filesUnder, read, write } from "../shell.js";
import { buildAuthoring } from "./authoring.js";
import { buildEngine, buildModules, FILE_MODULES } from "./engine.js";
import { Guides } from "./guides.js";
import { writeMathsFont } from "./maths-font.js";
import { renderPage, searchTexts, siteWords } from "./pages.js";
import { hashInnerFiles, publish, withVersions } from "./publish.js";
import {
  buildFormatsWorker,
  buildInnerScripts,
  buildOuterScripts,
  scriptOptions,
} from "./scripts.js";
import { buildSingleFile } from "./single.js";
import { writeSources } from "./sources.js";
import { starterPage } from "./starters.js";
import { filesOf } from "./techniques.js";
import { LANGUAGES, readWords, textOf } from "./texts.js";

export const DEVELOPMENT_SITE = "build/site";
/** What a site lacks when `onLessons` is called. Its pages ask for these with no hash in the name. */
export const LATE_FILES = [
  ...FILE_MODULES.map((name) => `engine/${name}.wasm`),
  "formats-worker.js",
  "framelab.html",
];

/**
 * Where a site's files are gathered, under their plain names.
 * @param {string} outdir
 */
export const stageOf = (outdir) => `build/stage/${outdir.replace(/\W+/g, "-")}`;

/**
 * Returns the lessons' schemas.
 * @param {object} options
 * @param {boolean} options.release
 * @param {string} [options.outdir]
 * @param {string[]} [options.modules]
 * @param {() => unknown} [options.onLessons] publishes early too, and is called when that is done
 * @param {(path: string) => unknown} [options.onLateFile] hears of one that is staged before the end
 */
export async function buildSite({
  release,
  outdir = release ? "dist" : DEVELOPMENT_SITE,
  modules,
  onLessons,
  onLateFile,
}) {
  const engine = await buildEngine(release, modules, onLessons ? [] : FILE_MODULES);
  const { folder, names, schemas } = engine;
  const lessonsIn = await compileTexts(engine);
  const lessons = lessonsIn("en");
  const stage = stageOf(outdir);
  if (release || onLessons) rmSync(stage, { recursive: true, force: true });

  const options = scriptOptions(schemas, release);
  await buildInnerScripts({ ...options, outdir: stage }, engine);
  for (const name of names) cpSync(`${folder}/${name}.wasm`, `${stage}/engine/${name}.wasm`);
  for (const file of filesUnder("assets").filter((file) => /\.(png|webp)$/.test(file))) {
    const inside = file.startsWith("assets/thumbnails/") ? "" : "art/";
    cpSync(file, `${stage}/${file.replace("assets/", inside)}`);
  }
  cpSync("www/site/icon.svg", `${stage}/icon.svg`);
  cpSync("www/public.d.ts", `${stage}/framelab.d.ts`);
  cpSync("www/glsl/public.d.ts", `${stage}/glsl.d.ts`);
  cpSync("LICENSE", `${stage}/LICENSE.txt`);
  writeSources(stage);

  /** @type {(path: string, value: unknown) => void} */
  const writeJson = (path, value) => write(`${stage}/${path}.json`, JSON.stringify(value));
  for (const language of LANGUAGES) {
    const translated = language === "en" ? lessons : lessonsIn(language);
    for (const { guide, ...lesson } of translated) {
      writeJson(`lessons/${language}/${lesson.schema.id}`, lesson);
      writeJson(`lessons/${language}/guides/${lesson.schema.id}`, guide);
    }
    for (const name of ["ui", "files", "share", "marks", "guide"])
      writeJson(`words/${language}/${name}`, readWords(language, name));
    // The slides print as the text's handout.
    const slideWords = { ...readWords(language, "guide"), ...readWords(language, "present") };
    writeJson(`words/${language}/present`, slideWords);
    writeJson(`words/${language}/site`, siteWords(language, translated));
    writeJson(`words/${language}/search`, searchTexts(translated));
  }
  await writeMathsFont(stage, JSON.stringify(LANGUAGES.map(lessonsIn)));
  for (const { schema, text } of lessons) {
    const files = filesOf(schema, "technique").map((path) => ({ path, source: read(path) }));
    writeJson(`source/technique/${schema.id}`, files);
    // As JSON, since some hosts add scripts of their own to whatever they serve as HTML.
    writeJson(`source/starter/${schema.id}`, starterPage(schema, text));
  }
  writeJson(
    "catalog",
    lessons.map(({ schema, text }) => ({ ...schema, title: text.title })),
  );

  /** @param {() => unknown} [pack] is given a front page that names its scripts plainly */
  const publishStage = async (pack) => {
    const hashes = hashInnerFiles(stage);
    await buildOuterScripts({ ...options, outdir: stage }, hashes, engine);
    write(`${stage}/index.html`, renderPage("www/index.html", lessons));
    await pack?.();
    for (const page of ["index.html", "embed.html"])
      write(`${stage}/${page}`, withVersions(renderPage(`www/${page}`, lessons), stage));
    publish(stage, outdir, hashes);
  };
  if (onLessons) await publishStage().then(onLessons);

  for (const name of FILE_MODULES) {
    await buildModules(release, [name]);
    cpSync(`${folder}/${name}.wasm`, `${stage}/engine/${name}.wasm`);
    onLateFile?.(`engine/${name}.wasm`);
    if (name !== "formats") continue;
    write("build/formats.d.ts", read(`${folder}/formats.d.ts`));
    await buildFormatsWorker({ ...options, outdir: stage }, engine);
    onLateFile?.("formats-worker.js");
  }
  await buildAuthoring(stage);
  await publishStage(() => buildSingleFile(stage, options, release && !modules));
  return schemas;
}

/**
 * Fails with every mistake of every text. Returns a way to the lessons of each language.
 * @param {ConstructorParameters<typeof Guides>[0]} engine
 */
async function compileTexts(engine) {
  const guides = new Guides(engine);
  /** @type {Awaited<ReturnType<Guides["compile"]>>[]} */
  const all = [];
  for (const { id } of engine.schemas) all.push(await guides.compile(id));
  guides.checkGlossaries();
  guides.mistakes.throwAny();
  return (/** @type {string} */ language) =>
    engine.schemas.flatMap((schema, index) => {
      const compiled = all[index]?.[language];
      return compiled ? { schema, text: textOf(compiled.head), guide: compiled.guide } : [];
    });
}
