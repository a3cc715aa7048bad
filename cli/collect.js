// Finds the files that students handed in: loose, in folders, and in zips. They come one at a time,
// so that a large class takes no more memory than a small one.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";

/**
 * `read` throws if the file cannot be had.
 * @typedef {{ name: string, size: number, read(): Uint8Array }} Collected
 */
/** @typedef {{ index: number, key: string, size: number }} Entry */

/** What file managers and version control leave behind. */
const LITTER = /(^|[\\/])(\._[^\\/]*|\.DS_Store|\.git|__MACOSX|Thumbs\.db|desktop\.ini)([\\/]|$)/i;
const ZIP = /\.zip$/i;
/** A platform's zip may hold a student's own zip. */
const DEEPEST_ZIP = 2;
/** No more than this is unpacked at once, whatever a zip holds. */
const MOST_UNPACKED = 32_000_000;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @type {(name: string, reason: string, size?: number) => Collected} */
const unreadable = (name, reason, size = 0) => ({
  name,
  size,
  read() {
    throw new Error(reason);
  },
});

/** @param {unknown} error */
const causeOf = (error) => /** @type {Error} */ (error).message;

/** @param {string[]} paths */
export function* collect(paths) {
  const seen = new Set();
  for (const path of paths) yield* under(path, seen);
}

/**
 * @param {string} path
 * @param {Set<string>} seen so that nothing is marked twice, and a loop of links ends
 * @returns {Generator<Collected>}
 */
function* under(path, seen) {
  try {
    const found = statSync(path, { bigint: true });
    const identity = found.ino ? `${found.dev} ${found.ino}` : path;
    if (seen.has(identity)) return;
    seen.add(identity);
    if (found.isDirectory()) {
      const names = readdirSync(path).filter((name) => !LITTER.test(name));
      for (const name of names.sort(byName)) yield* under(join(path, name), seen);
    } else if (found.isFile())
      yield* opened({ name: path, size: Number(found.size), read: () => readFileSync(path) }, 0);
    else yield unreadable(path, "It is not a file.");
  } catch (error) {
    yield unreadable(path, `It cannot be read (${causeOf(error)}).`);
  }
}

/**
 * The file itself or, for a zip, what is in it.
 * @param {Collected} file
 * @param {number} depth how many zips it is inside
 * @returns {Generator<Collected>}
 */
function* opened(file, depth) {
  if (!ZIP.test(file.name) || depth === DEEPEST_ZIP) return yield file;
  /** @type {Entry[]} */
  const all = [];
  let zip;
  try {
    zip = file.read();
    unzipSync(zip, {
      filter({ name: key, size, originalSize }) {
        all.push({ index: all.length, key, size: Math.max(size, originalSize) });
        return false;
      },
    });
  } catch (error) {
    return yield unreadable(file.name, `The zip cannot be opened (${causeOf(error)}).`);
  }
  const entries = all.filter(({ key }) => !/[\\/]$/.test(key) && !LITTER.test(key));
  if (entries.length === 0) return yield unreadable(file.name, "The zip is empty.");
  entries.sort((a, b) => byName(a.key, b.key));
  const spell = spelling(zip, entries);
  for (const inner of unpacked(zip, entries))
    yield* opened({ ...inner, name: `${file.name}/${spell(inner.name)}` }, depth + 1);
}

/**
 * Takes entries together where it can. It halves them where they are too large, share a name, or
 * include a damaged one, which then fails alone.
 * @param {Uint8Array} zip
 * @param {Entry[]} entries
 * @returns {Generator<Collected>}
 */
function* unpacked(zip, entries) {
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  const wanted = new Set(entries.map(({ index }) => index));
  let [index, reason] = [0, "It is too large to unpack."];
  if (total <= MOST_UNPACKED && new Set(entries.map(({ key }) => key)).size === entries.length)
    try {
      const files = unzipSync(zip, { filter: () => wanted.has(index++) });
      for (const { key, size } of entries)
        yield { name: key, size, read: () => /** @type {Uint8Array} */ (files[key]) };
      return;
    } catch (error) {
      reason = `It is damaged or locked inside the zip (${causeOf(error)}).`;
    }
  const [only] = entries;
  if (only && entries.length === 1) return yield unreadable(only.key, reason, only.size);
  yield* unpacked(zip, entries.slice(0, entries.length >> 1));
  yield* unpacked(zip, entries.slice(entries.length >> 1));
}

/**
 * fflate reads names as Latin-1 unless the zip says that they are UTF-8. macOS does not say so, and
 * a Chinese Windows writes GBK.
 * @param {Uint8Array} zip
 * @param {Entry[]} entries
 * @returns {(name: string) => string}
 */
function spelling(zip, entries) {
  const odd = entries.find(({ key }) => /\P{ASCII}/u.test(key))?.key;
  if (!odd || Buffer.from(zip.buffer, zip.byteOffset, zip.length).includes(odd)) return String;
  const asUtf8 = Buffer.from(odd, "latin1").toString();
  const decoder = new TextDecoder(asUtf8.includes("\uFFFD") ? "gbk" : "utf-8");
  return (name) => decoder.decode(Buffer.from(name, "latin1"));
}
