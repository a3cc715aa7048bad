import { existsSync } from "node:fs";
import { announce, attempt, Failure, read, write } from "../shell.js";

const STAMP = "node_modules/.framelab-lock.json";

export function ensurePackages() {
  const lock = read("package-lock.json");
  if (existsSync(STAMP) && read(STAMP) === lock) return;
  announce("installing npm packages");
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
  // No package here needs its install script, and ours would start this one again.
  if (!attempt([...npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])) {
    throw new Failure("npm could not install the packages. Check the connection, then run: npm ci");
  }
  write(STAMP, lock);
}
