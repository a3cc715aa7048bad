// Running programs, and the few file chores that every script shares.

import { AsyncLocalStorage } from "node:async_hooks";
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** An error whose message says it all, so it is shown without a stack. */
export class Failure extends Error {}

/** @param {string} message */
export function announce(message) {
  console.error(`framelab: ${message}`);
}

/** The file that takes the output of the work in hand. @type {AsyncLocalStorage<string>} */
const log = new AsyncLocalStorage();

/**
 * For work that runs beside other work: what it prints goes to a file, and is shown at its end.
 * @param {string} path
 * @param {() => unknown} work
 */
export async function withHeldOutput(path, work) {
  write(path, "");
  try {
    await log.run(path, work);
  } finally {
    process.stdout.write(read(path));
  }
}

/**
 * Prints to wherever the work in hand does.
 * @returns {(text: string) => unknown}
 */
export function printer() {
  const path = log.getStore();
  return (text) => (path ? appendFileSync(path, text) : process.stdout.write(text));
}

/**
 * Runs a program with its output on show, and says whether it succeeded.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt([program = "", ...args], options) {
  return spawnSync(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * @param {string[]} command
 * @param {{ env?: Record<string, string>, onOutput?: (text: string) => void }} [options]
 * @returns {Promise<void>}
 */
export function run([program = "", ...args], { env, onOutput } = {}) {
  return new Promise((resolve, reject) => {
    const usual = log.getStore() ? "pipe" : "inherit";
    const child = spawn(program, args, {
      stdio: ["ignore", onOutput ? "pipe" : usual, usual],
      env: { ...process.env, ...env },
    });
    child.stdout?.setEncoding("utf8").on("data", onOutput ?? printer());
    child.stderr?.setEncoding("utf8").on("data", printer());
    child.on("error", (error) => reject(new Failure(`Could not run ${program}: ${error.message}`)));
    child.on("close", (code) =>
      code === 0 ? resolve() : reject(new Failure(`Failed: ${[program, ...args].join(" ")}`)),
    );
  });
}

/**
 * What a program prints, or "" if it is missing or fails.
 * @param {string[]} command
 */
export function outputOf([program = "", ...args]) {
  const result = spawnSync(program, args, { encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

/**
 * The path of the first of these programs that is installed.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) =>
      folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
    )
    .find(existsSync);
}

/** On Windows `npm` is a batch file, which cannot be run without a shell, so its script is run. */
export function npmCommand() {
  const besideNode = join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  const script = process.env.npm_execpath ?? [besideNode].find(existsSync);
  return script ? [process.execPath, script] : ["npm"];
}

/**
 * The command that runs one of an npm package's programs.
 * @param {string} packageName
 * @param {string} program
 */
export function npmProgram(packageName, program) {
  const folder = join("node_modules", packageName);
  return [
    process.execPath,
    join(folder, JSON.parse(read(join(folder, "package.json"))).bin[program]),
  ];
}

/** @param {string} path */
export const exists = (path) => existsSync(path);

/** @param {string} path */
export function read(path) {
  return readFileSync(path, "utf8");
}

/**
 * @param {string} path
 * @param {string | Uint8Array} data
 */
export function write(path, data) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
}

/** What the file managers of macOS and Windows leave behind. */
const LITTER = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

/**
 * Every file at or under a path, sorted, with forward slashes.
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !LITTER.test(name))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Changes whenever a file at or under one of these paths does.
 * @param {string[]} paths
 */
export function digestOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}
