// npm start [-- --port N]: builds, serves on loopback, and builds again on every change.

import { EventEmitter, once } from "node:events";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEngine } from "../build/engine.js";
import { ensurePackages } from "../setup/packages.js";
import { ensureRust } from "../setup/rust.js";
import { announce, Failure } from "../shell.js";

const USUAL_PORT = 8080;
const SOURCES = ["src", "crates", "shaders", "exercises", "www", "assets", "starters"];

/** @param {string[]} args */
export default async function start(args) {
  const { port = process.env.PORT } = parseArgs({
    args,
    options: { port: { type: "string" } },
  }).values;
  ensureRust();
  // npm downloads while Cargo compiles, so what needs its packages is imported only after that.
  const engine = buildEngine(false);
  try {
    ensurePackages();
  } finally {
    await engine;
  }
  const { serve, whenBuilt } = await import("../browser.js");
  const { buildSite, DEVELOPMENT_SITE, LATE_FILES, stageOf } = await import("../build/site.js");

  // A page gives up on a download after a minute or so, so no file waits for the others.
  const staging = new EventEmitter();
  const staged = new Map(LATE_FILES.map((path) => [path, once(staging, path)]));
  /** The latest build. @type {Promise<unknown>} */
  let building;
  await new Promise((onLessons, fail) => {
    building = buildSite({
      release: false,
      onLessons: () => onLessons(undefined),
      onLateFile: (path) => staging.emit(path),
    });
    building.catch(fail);
  });
  /** @type {(done: string) => Promise<void>} */
  const report = (done) =>
    building.then(
      () => announce(done),
      (error) => announce(error.message),
    );
  let reported = report("files can now be opened and saved too");

  const late = whenBuilt(stageOf(DEVELOPMENT_SITE), LATE_FILES, (path) =>
    Promise.race([staged.get(path), building]),
  );
  const server = await serve(DEVELOPMENT_SITE, Number(port ?? USUAL_PORT), {}, late).catch(
    (error) => {
      if (port) throw new Failure(`Cannot serve on port ${port}: ${error.message}`);
      return serve(DEVELOPMENT_SITE, 0, {}, late);
    },
  );
  watchSources(() => {
    reported = reported.then(() => {
      building = buildSite({ release: false });
      return report("rebuilt; reload the page");
    });
    return reported;
  });
  console.log(`\nframelab is running at ${server.url}\n`);
}

/** @param {() => Promise<void>} rebuild */
function watchSources(rebuild) {
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(() => rebuild().then(watchFolders), 150);
  };
  // Folders, not files: an editor that saves by renaming would end a watch on the file.
  /** @type {import("node:fs").FSWatcher[]} */
  let watchers = [];
  const watchFolders = () => {
    const previous = watchers;
    watchers = SOURCES.flatMap(foldersUnder).map((folder) =>
      watch(folder, onChange).on("error", onChange),
    );
    for (const watcher of previous) watcher.close();
  };
  watchFolders();
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function foldersUnder(folder) {
  const inside = readdirSync(folder, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [folder, ...inside.flatMap(({ name }) => foldersUnder(join(folder, name)))];
}
