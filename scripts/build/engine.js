// The crate as wasm modules. A release has one a default feature; development has a single
// quick one. Both have two more for the file formats, one with the rarer codecs and one without,
// and one that runs GLSL.

import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { TARGET } from "../setup/rust.js";
import { announce, digestOf, read, run, write } from "../shell.js";
import { optimise } from "./optimise.js";

/** @typedef {import("../../www/types.ts").Schema & { module: string }} BuiltSchema */

/** Finished modules lie beside Cargo's own output, so checkouts that share that share them too. */
export const CARGO_TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const SETTINGS = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo",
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

/** The default features are the groups of lessons, in reading order. */
const MODULES = /** @type {string[]} */ (
  JSON.parse(/^default = (\[[^\]]+\])/m.exec(read("Cargo.toml"))?.[1] ?? "")
);

/**
 * Returns the modules' files, and every lesson's schema in reading order.
 * @param {boolean} release
 * @param {string[]} modules of a release
 */
export async function buildEngine(release, modules = MODULES) {
  const lessonModules = release ? modules : ["default"];
  const names = [...TOOL_MODULES, ...lessonModules];
  const folder = await buildModules(release, names);
  for (const name of ["formats", "glsl"])
    write(`build/${name}.d.ts`, read(`${folder}/${name}.d.ts`));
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
  const optimising = [];
  for (const name of names) {
    const stamp = `${folder}/${name}.stamp`;
    if (existsSync(stamp) && read(stamp) === stampOf(read(stamp).split("\n").slice(1))) continue;
    announce(`building the ${name} module`);
    write(stamp, "");
    const started = Date.now();
    await compile(name, profile, folder);
    const sources = sourcesOfLastBuild(profile);
    // A file that was saved while the compiler ran may not be in the module.
    const isCurrent = [...SETTINGS, ...sources].every((path) => statSync(path).mtimeMs < started);
    const current = isCurrent ? stampOf(sources) : "";
    // This runs beside the next module's compiler, which leaves a core idle.
    const optimised = release
      ? optimise(`${folder}/${name}`, !FILE_MODULES.includes(name))
      : Promise.resolve();
    optimising.push(optimised.then(() => write(stamp, current)));
  }
  await Promise.all(optimising);
  return folder;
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
 * @param {string} module a Cargo feature
 * @param {string} profile
 * @param {string} folder
 */
async function compile(module, profile, folder) {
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
  if (!TOOL_MODULES.includes(module)) release.push("--", ...LESS_INLINING);
  await run(profile === "release" ? release : cargo);
  const built = resolve(CARGO_TARGET, TARGET, profile, "framelab.wasm");
  await run(["wasm-bindgen", "--target", "no-modules", "--out-dir", "build/bindgen", built]);

  // Calling the glue again makes another instance, with a memory of its own.
  const glue = read("build/bindgen/framelab.js");
  write(
    `${folder}/${module}.js`,
    `export default function (console) {\n${glue}\nreturn wasm_bindgen;\n}\n`,
  );
  write(
    `${folder}/${module}.d.ts`,
    `${read("build/bindgen/framelab.d.ts")}\nexport = wasm_bindgen;\n`,
  );
  copyFileSync("build/bindgen/framelab_bg.wasm", `${folder}/${module}.wasm`);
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
