// The packages of Debian and its relatives.

import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { announce, attempt, Failure, outputOf, which } from "../shell.js";

export const canUseRoot = () =>
  process.getuid?.() === 0 || attempt(["sudo", "-n", "true"], { stdio: "ignore" });

/**
 * Newer releases renamed some libraries with a t64 suffix.
 * @param {string[]} packages
 * @param {string} listing a line for each package and architecture, with its state and its name
 */
export function missingFrom(packages, listing) {
  const lines = new Set(listing.split("\n"));
  const installed = (/** @type {string} */ name) => lines.has(`installed ${name}`);
  return packages.filter((name) => !installed(name) && !installed(`${name}t64`));
}

/**
 * None where there is no apt.
 * @param {string[]} packages
 */
export function missingFromApt(packages) {
  if (!which("apt-get")) return [];
  // Asked for by name, a library that is installed for two architectures is an error.
  const format = `\${db:Status-Status} \${Package}\n`;
  return missingFrom(packages, outputOf(["dpkg-query", "--show", "--showformat", format]));
}

/** @param {string} name */
const localName = (name) => (outputOf(["apt-cache", "show", `${name}t64`]) ? `${name}t64` : name);

/**
 * Installs those of these packages that are missing. False where there is no apt.
 * @param {string[]} packages
 */
export function installFromApt(packages) {
  if (!which("apt-get")) return false;
  const missing = missingFromApt(packages);
  if (missing.length === 0) return true;

  const root = process.getuid?.() === 0;
  const command = `sudo apt-get update && sudo apt-get install -y ${missing.map(localName).join(" ")}`;
  if (!canUseRoot()) {
    throw new Failure(
      `Some system packages are missing, and installing them needs root. Run:\n\n  ${command}`,
    );
  }
  announce(`installing ${missing.join(", ")} with apt`);
  const apt = [...(root ? [] : ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"];
  attempt([...apt, "update"]);
  if (!attempt([...apt, "install", "-y", ...missing.map(localName)]))
    throw new Failure(`apt failed. To try it yourself, run:\n\n  ${command}`);
  return true;
}

/**
 * Puts a package's files into a new folder, which needs no root. Says whether that succeeded.
 * @param {string} name
 * @param {string} folder
 */
export function unpackFromApt(name, folder) {
  announce(`unpacking ${name} into ${folder}`);
  const cwd = `${folder}.partial`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  const isUnpacked =
    attempt(["apt-get", "-q", "download", name], { cwd }) &&
    attempt(["dpkg-deb", "--extract", ...readdirSync(cwd), "files"], { cwd });
  if (isUnpacked) renameSync(join(cwd, "files"), folder);
  rmSync(cwd, { recursive: true });
  return isUnpacked;
}
