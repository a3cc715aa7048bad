import { existsSync } from "node:fs";
import { announce, attempt, Failure, npmCommand, read, write } from "../shell.js";

/** @param {string} folder that has a package file */
export function ensurePackages(folder = ".") {
  const stamp = `${folder}/node_modules/.framelab-lock.json`;
  const lock = read(`${folder}/package-lock.json`);
  if (existsSync(stamp) && read(stamp) === lock) return;
  announce("installing npm packages");
  // No package here needs its install script, and ours would start this one again.
  const install = [
    ...npmCommand(),
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  // Under `prepare`, npm hands down the flags of the command that is installing or packing us.
  if (!attempt([...install, "--global=false", "--dry-run=false"], { cwd: folder })) {
    throw new Failure("npm could not install the packages. Check the connection, then run: npm ci");
  }
  write(stamp, lock);
}
