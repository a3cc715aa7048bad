// npm start [-- --port N]: builds, serves on loopback, and builds again on every change.

import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "../browser.js";
import { buildSite, DEVELOPMENT_SITE } from "../build/site.js";
import { ensureRust } from "../setup/rust.js";
import { announce, Failure } from "../shell.js";

const USUAL_PORT = 8080;

/** @param {string[]} args */
export default async function start(args) {
  const { port = process.env.PORT } = parseArgs({
    args,
    options: { port: { type: "string" } },
  }).values;
  ensureRust();
  await buildSite({ release: false });
  const server = await serve(DEVELOPMENT_SITE, Number(port ?? USUAL_PORT)).catch((error) => {
    if (port) throw new Failure(`Cannot serve on port ${port}: ${error.message}`);
    return serve(DEVELOPMENT_SITE);
  });

  let building = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const rebuild = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building
        .then(() => buildSite({ release: false }))
        .then(
          () => announce("rebuilt; reload the page"),
          (error) => announce(error.message),
        )
        .then(watchFolders);
    }, 150);
  };
  // Folders, not files: an editor that saves by renaming would end a watch on the file.
  /** @type {import("node:fs").FSWatcher[]} */
  let watchers = [];
  const watchFolders = () => {
    const previous = watchers;
    watchers = ["src", "shaders", "www", "assets", "starters"]
      .flatMap(foldersUnder)
      .map((folder) => watch(folder, rebuild).on("error", rebuild));
    for (const watcher of previous) watcher.close();
  };
  watchFolders();
  console.log(`\nframelab is running at ${server.url}\n`);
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
