// The one way to a course's files. Nothing outside its folder is read, whatever a link leads to.

import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { Mistake } from "../build/mistakes.js";

const LARGEST_FILE = 4_000_000;
/** Windows editors may save UTF-16, and then begin the file with a mark that says so. */
const UTF_16 = new Map([
  [255, "utf-16le"],
  [254, "utf-16be"],
]);

/** @type {(folder: string, path: string) => boolean} */
export function isWithin(folder, path) {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

/** @param {string} path */
function stampOf(path) {
  try {
    const { mtimeMs, ctimeMs, size } = statSync(path);
    return `${mtimeMs} ${ctimeMs} ${size}`;
  } catch {
    return "missing";
  }
}

export class Folder {
  /** Each file that was asked for, as it was then. @type {Map<string, string>} */
  #stamps = new Map();

  /** @param {string} name as it was typed */
  constructor(name) {
    this.name = name;
    this.root = realpathSync(name);
  }

  /**
   * How a message names a file.
   * @param {string} file
   */
  pathOf(file) {
    return join(this.name, file);
  }

  get hasChanged() {
    return [...this.#stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  /** @param {string} file from the top of the folder */
  bytes(file) {
    const outside = new Mistake(`"${file}" is outside the course's folder. Copy it in.`);
    const path = resolve(this.root, file);
    if (!isWithin(this.root, path)) throw outside;
    this.#stamps.set(path, this.#stamps.get(path) ?? stampOf(path));
    try {
      const real = realpathSync(path);
      if (!isWithin(this.root, real)) throw outside;
      const found = statSync(real);
      if (!found.isFile()) throw new Mistake(`"${file}" is not a file.`);
      if (found.size > LARGEST_FILE)
        throw new Mistake(`"${file}" is larger than ${LARGEST_FILE / 1e6} MB.`);
      return readFileSync(real);
    } catch (error) {
      if (error instanceof Mistake) throw error;
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      throw new Mistake(
        code === "ENOENT" ? `There is no file "${file}".` : `"${file}" cannot be read (${code}).`,
      );
    }
  }

  /**
   * With no byte order mark, and with plain line ends.
   * @param {string} file
   */
  text(file) {
    const bytes = this.bytes(file);
    const decoder = new TextDecoder(UTF_16.get(bytes[0] ?? 0), { fatal: true });
    try {
      return decoder.decode(bytes).replace(/\r\n?/g, "\n");
    } catch {
      throw new Mistake(`"${file}" is not in UTF-8. Save it again in that encoding.`);
    }
  }
}
