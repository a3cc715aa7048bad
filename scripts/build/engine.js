// The crate as wasm modules. A release has one a default feature; development has a single
// quick one. Both have two more for the file formats, one with the rarer codecs and one without,
// and one that runs GLSL.

import { copyFileSync, cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { CARGO_TARGET, TARGET } from "../setup/rust.js";
import { announce, digestOf, read, run, write } from "../shell.js";
import { prepareBindgen } from "./bindgen.js";
import { optimise } from "./optimise.js";

/** @typedef {import("../../www/types.ts").Schema & { module: string }} BuiltSchema */

/** Finished modules lie beside Cargo's own output, so checkouts that share that share them too. */
export { CARGO_TARGET };

const SETTINGS = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
  "crates/bindgen",
  "scripts/build/bindgen.js",
  "scripts/build/engine.js",
  "scripts/build/optimise.js",
];
export const FILE_MODULES = ["formats", "codecs"];
/** Those that hold no lesson. Their JavaScript halves are bundled into the scripts that use them. */
export const TOOL_MODULES = [...FILE_MODULES, "glsl"];
/**
 * A lesson's module is mostly code that runs once a frame, so only very small functions are worth
 * inlining. These limits still take in what the inner loops call.
 */
const LESS_INLINING = ["-Cllvm-args=-inline-threshold=20", "-Cllvm-args=-inlinehint-threshold=50"];
/** With SIMD the reader of glTF unfilters a PNG in half the time. Inlining stays as for a small size. */
const VECTORISING = [
  "-Copt-level=3",
  "-Cllvm-args=-inline-threshold=50",
  "-Cllvm-args=-inlinehint-threshold=75",
];

/** The default features are the groups of lessons, in reading order. */
const MODULES = /** @type {string[]} */ (
  JSON.parse(/^default = (\[[^\]]+\])/m.exec(read("Cargo.toml"))?.[1] ?? "")
);

/**
 * Builds all that a lesson's page needs; texts are compiled with the interpreter. Returns the
 * modules' files, and every lesson's schema in reading order.
 * @param {boolean} release
 * @param {string[]} modules of a release
 * @param {string[]} others to build with them
 */
export async function buildEngine(release, modules = MODULES, others = []) {
  const lessonModules = release ? modules : ["default"];
  const names = ["glsl", ...lessonModules];
  const folder = await buildModules(release, [...others, ...names]);
  write("build/glsl.d.ts", read(`${folder}/glsl.d.ts`));
  write("build/engine.d.ts", read(`${folder}/${lessonModules[0]}.d.ts`));
  const schemas = await Promise.all(lessonModules.map((name) => readCatalog(folder, name)));
  return { folder, names, schemas: schemas.flat() };
}

/**
 * Builds those that are out of date, and returns the folder that holds them.
 * @param {boolean} release
 * @param {string[]} names Cargo features
 */
export async function buildModules(release, names) {
  const profile = release ? "release" : "debug";
  const folder = `${CARGO_TARGET}/framelab/${profile}`;
  const stale = names.filter((name) => !isUpToDate(`${folder}/${name}.stamp`));
  if (stale.length === 0) return folder;

  const bindgen = prepareBindgen();
  // Each module is finished beside the next one's compiler, which leaves a core idle.
  const beside = [Promise.allSettled([/** @type {Promise<unknown>} */ (bindgen)])];
  /** @type {(name: string, compiled: string, stamp: string) => Promise<void>} */
  const finish = async (name, compiled, stamp) => {
    await (await bindgen)(compiled, dirname(compiled));
    copyBindings(dirname(compiled), `${folder}/${name}`);
    if (release) await optimise(`${folder}/${name}`, !FILE_MODULES.includes(name));
    write(`${folder}/${name}.stamp`, stamp);
  };
  try {
    for (const name of stale) {
      announce(`building the ${name} module`);
      write(`${folder}/${name}.stamp`, "");
      const started = Date.now();
      const compiled = await compile(name, profile);
      const sources = sourcesOfLastBuild(profile);
      // A file that was saved while the compiler ran may not be in the module.
      const isCurrent = [...SETTINGS, ...sources].every((path) => statSync(path).mtimeMs < started);
      beside.push(Promise.allSettled([finish(name, compiled, isCurrent ? stampOf(sources) : "")]));
    }
  } finally {
    // Even after a failure, since the next build writes the same files.
    await Promise.all(beside);
  }
  for (const [result] of await Promise.all(beside))
    if (result.status === "rejected") throw result.reason;
  return folder;
}

/** @param {string} stamp */
function isUpToDate(stamp) {
  return existsSync(stamp) && read(stamp) === stampOf(read(stamp).split("\n").slice(1));
}

/**
 * A digest of a module's sources, and then their paths, one a line.
 * @param {string[]} sources
 */
function stampOf(sources) {
  return [digestOf([...SETTINGS, ...sources]), ...sources].join("\n");
}

/**
 * Cargo lists them as a rule for Make, in which a space within a path is escaped.
 * @param {string} profile
 */
function sourcesOfLastBuild(profile) {
  const [rule = ""] = read(resolve(CARGO_TARGET, TARGET, profile, "framelab.d")).split("\n");
  const [, ...paths] = rule.trim().split(/(?<!\\) /);
  return paths.map((path) => relative(".", path.replaceAll("\\ ", " ")));
}

/**
 * Returns a copy of the result, which Cargo's next build would replace.
 * @param {string} module a Cargo feature
 * @param {string} profile
 */
async function compile(module, profile) {
  const cargo = [
    "cargo",
    "build",
    "--quiet",
    "--target",
    TARGET,
    "--no-default-features",
    "--features",
    module,
  ];
  // LTO does not run when an rlib is built as well.
  const release = ["cargo", "rustc", ...cargo.slice(2), "--release", "--crate-type", "cdylib"];
  release.push("--config", `target.${TARGET}.rustflags=${JSON.stringify([hidingCargoHome()])}`);
  if (!TOOL_MODULES.includes(module)) release.push("--", ...LESS_INLINING);
  if (module === "codecs") release.push("--", ...VECTORISING);
  await run(profile === "release" ? release : cargo);
  const copy = `build/bindgen/${profile}/${module}/framelab.wasm`;
  cpSync(resolve(CARGO_TARGET, TARGET, profile, "framelab.wasm"), copy);
  return copy;
}

/** A panic names its file, and a dependency's path would tell whose machine built the release. */
function hidingCargoHome() {
  const home = resolve(process.env.CARGO_HOME || join(homedir(), ".cargo"));
  return `--remap-path-prefix=${home}=cargo`;
}

/**
 * @param {string} bindings the folder that wasm-bindgen wrote
 * @param {string} stem the path of the finished module's files, without their endings
 */
function copyBindings(bindings, stem) {
  // Calling the glue again makes another instance, with a memory of its own.
  const glue = read(`${bindings}/framelab.js`);
  write(`${stem}.js`, `export default function (console) {\n${glue}\nreturn wasm_bindgen;\n}\n`);
  write(`${stem}.d.ts`, `${read(`${bindings}/framelab.d.ts`)}\nexport = wasm_bindgen;\n`);
  copyFileSync(`${bindings}/framelab_bg.wasm`, `${stem}.wasm`);
}

/**
 * @param {string} folder
 * @param {string} module
 * @returns {Promise<BuiltSchema[]>}
 */
async function readCatalog(folder, module) {
  const glue = await import(
    `data:text/javascript,${encodeURIComponent(read(`${folder}/${module}.js`))}`
  );
  const engine = glue.default(console);
  await engine({ module_or_path: readFileSync(`${folder}/${module}.wasm`) });
  return JSON.parse(engine.catalog()).map((/** @type {object} */ schema) => ({
    ...schema,
    module,
  }));
}
