// npm test [-- STAGE… --only ID,ID]: every check, or the named stages for the named lessons.

import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { importCycles } from "../import-cycles.js";
import { ensureChromium, ensureFirefox, ensureWebKit, withDisplay } from "../setup/browsers.js";
import { ensureFonts } from "../setup/fonts.js";
import { ensureMdbook, ensureTiled } from "../setup/oracles.js";
import { ensurePackages } from "../setup/packages.js";
import { ensureLinters, ensureRust, ensureWasmPack, TARGET } from "../setup/rust.js";
import { announce, Failure, filesUnder, npmProgram, run, withHeldOutput } from "../shell.js";
import { runWasmTests } from "../wasm-tests.js";

/** The two lanes run side by side: one begins with the built site, and the other with Cargo's debug folder. */
const LANES = [
  ["types", "unit", "e2e"],
  ["lint", "native", "chrome", "technique", "firefox", "engines", "package"],
];
/** What `--only` runs unless stages are named: all that is quick and knows of single lessons. */
const LESSON_STAGES = ["unit", "e2e", "native", "chrome", "technique"];
/** For one file of tests, so that none can hang the run. */
const FILE_TIMEOUT_MS = 30 * 60_000;

/**
 * What each stage needs installed.
 * @param {boolean} isWhole whether every file of tests is run
 * @returns {Record<string, (() => void)[]>}
 */
const toolsFor = (isWhole) => ({
  lint: [ensureRust, ensureLinters],
  types: [ensureRust],
  native: [ensureRust],
  unit: [ensureRust],
  chrome: [ensureRust, ensureWasmPack, ensureChromium],
  firefox: [ensureRust, ensureWasmPack, ensureFirefox],
  technique: [ensureRust, ensureChromium, ensureFonts],
  e2e: [ensureRust, ensureChromium, ensureFonts, ...(isWhole ? [ensureMdbook, ensureTiled] : [])],
  engines: [ensureRust, ensureFirefox, ensureWebKit],
  package: [ensureRust, ensureChromium],
});

/**
 * Installs the tools. Returns the errors of those that it could not, which fail only their stages.
 * @param {(() => void)[]} tools
 */
function install(tools) {
  /** @type {Map<() => void, unknown>} */
  const errors = new Map();
  for (const ensure of new Set(tools)) {
    try {
      ensure();
    } catch (error) {
      errors.set(ensure, error);
    }
  }
  return errors;
}

/** @param {string[]} only the ids of lessons; none means all */
function stagesFor(only) {
  // A run for a few lessons uses the quick build; a full run tests what is shipped.
  const release = only.length === 0;
  const env = { FRAMELAB_ONLY: only.join(), FRAMELAB_SITE: release ? "dist" : DEVELOPMENT_SITE };
  const modules = only.map((id) => id.replaceAll("-", "_"));
  /** @type {Promise<unknown> | undefined} */
  let building;
  const site = () => {
    building ??= buildSite({ release });
    return building;
  };

  /** @type {(folder: string, namesForFew: string[], before?: string[]) => Promise<void>} */
  const nodeTests = async (folder, namesForFew, before = []) => {
    const all = filesUnder(folder).filter((file) => file.endsWith(".test.js"));
    const files = all.filter((file) => release || namesForFew.includes(basename(file, ".test.js")));
    const options = [
      `--test-concurrency=${Math.min(4, availableParallelism())}`,
      `--test-timeout=${FILE_TIMEOUT_MS}`,
    ];
    if (files.length > 0)
      await run(
        [...before, process.execPath, "--test", "--test-reporter=spec", ...options, ...files],
        {
          env,
        },
      );
  };
  const wasmTests = (/** @type {"chrome" | "firefox"} */ browser) => {
    const others = filesUnder("tests/browser/lessons")
      .map((file) => basename(file, ".rs"))
      .filter((name) => !modules.includes(name));
    const skips = others.flatMap((name) => ["--skip", `lessons::${name}::`]);
    const testArgs = release ? [] : ["--test", "browser", "--", ...skips];
    return runWasmTests(browser, { imageFolder: `test-results/${browser}`, env, testArgs });
  };

  /** @type {Record<string, () => Promise<unknown>>} */
  const stages = {
    async lint() {
      await run(["cargo", "fmt", "--all", "--check"]);
      await run([...npmProgram("@biomejs/biome", "biome"), "ci", "--error-on-warnings"]);
      const cycles = importCycles();
      if (cycles.length > 0)
        throw new Failure(`These import each other:\n  ${cycles.join("\n  ")}`);
      const clippy = ["cargo", "clippy", "--quiet", "--all-targets", "--all-features"];
      for (const target of [["--workspace"], ["--target", TARGET]])
        await run([...clippy, ...target, "--", "-D", "warnings"]);
    },
    async types() {
      await site();
      ensurePackages("bench");
      await run(npmProgram("typescript", "tsc"));
    },
    native() {
      const filters = modules.map((name) => `::${name}::`);
      const options = release
        ? ["--workspace", "--all-features", "--test", "glsl"]
        : ["--", ...filters];
      // The libraries take far longer to optimise than to run.
      const config = '--config=profile.test.package."*".opt-level=0';
      return run(["cargo", "test", "--quiet", config, "--lib", ...options]);
    },
    unit: () =>
      site().then(() =>
        nodeTests("tests/unit", ["portability", "texts", "translations", "exercises"]),
      ),
    chrome: () => wasmTests("chrome"),
    firefox: () => wasmTests("firefox"),
    technique: () => nodeTests("tests/technique", ["technique"]),
    e2e: () =>
      site().then(() =>
        nodeTests("tests/e2e", [...only, "every-lesson", "every-fragment", "starters"]),
      ),
    engines: () => site().then(() => nodeTests("tests/engines", ["frames"], withDisplay())),
    package: () => site().then(() => nodeTests("tests/package", [])),
  };
  return stages;
}

/** @param {string[]} args */
export default async function test(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { only: { type: "string", default: "" } },
  });
  const only = values.only.split(",").filter(Boolean);
  const [stages, names] = [stagesFor(only), LANES.flat()];
  const usual = only.length > 0 ? LESSON_STAGES : names;
  const chosen = positionals.length > 0 ? positionals : usual;
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown)
    throw new Failure(`There is no stage "${unknown}". The stages are ${names.join(", ")}.`);
  const tools = toolsFor(only.length === 0);
  const unavailable = install(chosen.flatMap((name) => tools[name] ?? []));
  rmSync("test-results", { recursive: true, force: true });

  /** @type {string[]} */
  const failed = [];
  const runStage = async (/** @type {string} */ name) => {
    const began = Date.now();
    announce(`${name}…`);
    const work = () => stages[name]?.();
    try {
      const lacking = tools[name]?.find((ensure) => unavailable.has(ensure));
      if (lacking) throw unavailable.get(lacking);
      await (chosen.length > 1 ? withHeldOutput(`test-results/${name}.log`, work) : work());
    } catch (error) {
      console.error(error instanceof Failure ? error.message : error);
      failed.push(name);
    }
    const seconds = Math.round((Date.now() - began) / 1000);
    announce(`${name} ${failed.includes(name) ? "FAILED" : "passed"} in ${seconds} s`);
  };
  await Promise.all(
    LANES.map(async (lane) => {
      for (const name of lane.filter((name) => chosen.includes(name))) await runStage(name);
    }),
  );
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}`);
}
