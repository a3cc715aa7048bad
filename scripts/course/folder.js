// The one way to a course's files. Nothing outside its folder is read, whatever a link leads to.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { Mistake } from "../build/mistakes.js";

const LARGEST_TEXT = 200_000;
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

  /** @param {string} path */
  #watch(path) {
    if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
  }

  get hasChanged() {
    return [...this.#stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }

  /**
   * A Mac may spell é or 한 in a file's name as several characters, and the course's text as one.
   * @param {string} path
   */
  #asOnDisk(path) {
    let found = this.root;
    for (const part of relative(this.root, path).split(sep)) {
      const isElsewhere =
        !existsSync(join(found, part)) && isWithin(this.root, realpathSync(found));
      const names = isElsewhere ? readdirSync(found) : [];
      found = join(found, names.find((name) => name.normalize() === part.normalize()) ?? part);
    }
    return found;
  }

  /**
   * @param {string} file from the top of the folder
   * @param {number} most bytes
   */
  bytes(file, most) {
    const outside = new Mistake(`"${file}" is outside the course's folder. Copy it in.`);
    const path = resolve(this.root, file);
    if (!isWithin(this.root, path)) throw outside;
    this.#watch(path);
    try {
      const real = realpathSync(this.#asOnDisk(path));
      if (!isWithin(this.root, real)) throw outside;
      this.#watch(real);
      const found = statSync(real);
      if (!found.isFile()) throw new Mistake(`"${file}" is not a file.`);
      const limit = most < 1e6 ? `${most / 1e3} KB` : `${most / 1e6} MB`;
      if (found.size > most) throw new Mistake(`"${file}" is larger than ${limit}.`);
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
    const bytes = this.bytes(file, LARGEST_TEXT);
    const decoder = new TextDecoder(UTF_16.get(bytes[0] ?? 0), { fatal: true });
    try {
      return decoder.decode(bytes).replace(/\r\n?/g, "\n");
    } catch {
      throw new Mistake(`"${file}" is not in UTF-8. Save it again in that encoding.`);
    }
  }
}
