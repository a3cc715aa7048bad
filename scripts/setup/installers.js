// Ways to install a tool. What needs no rights goes to the user's cache, where a new clone finds it.

import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { announce, attempt, which } from "../shell.js";

const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
export const TOOLS = resolve(process.env.FRAMELAB_TOOLS || join(cache, "framelab"));

/** The folders that set-up has put on the PATH. @type {string[]} */
export const toolFolders = [];

/**
 * Puts those of these folders that exist on the PATH, and says whether any did.
 * @param {string[]} folders
 */
export function useFolders(...folders) {
  const found = folders.filter(existsSync);
  toolFolders.unshift(...found);
  process.env.PATH = [...found, process.env.PATH].join(delimiter);
  return found.length > 0;
}

/**
 * Puts a tool of the cache on the PATH, if it is there. On Windows, conda keeps it in `Library`.
 * @param {string} name
 */
export function useCached(name) {
  return useFolders(join(TOOLS, name, "bin"), join(TOOLS, name, "Library", "bin"));
}

export function findConda() {
  return which("micromamba", "mamba", "conda");
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
export function installFromConda(name, packages) {
  const conda = findConda();
  if (!conda) return false;
  announce(`installing ${packages.join(", ")} from conda-forge into ${TOOLS}`);
  const prefix = join(TOOLS, name);
  rmSync(prefix, { recursive: true, force: true });
  return (
    attempt([
      conda,
      "create",
      "-q",
      "-y",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages,
    ]) && useCached(name)
  );
}

/**
 * @param {string} name
 * @param {string[]} crate the arguments that name it
 */
export function installFromCargo(name, crate) {
  announce(`building ${crate.join(" ")} into ${TOOLS}; this takes a few minutes, once`);
  return (
    attempt(["cargo", "install", ...crate, "--force", "--root", join(TOOLS, name)]) &&
    useCached(name)
  );
}
