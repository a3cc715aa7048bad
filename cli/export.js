// framelab export: the suite into a folder that may hold other files, and an earlier export.

import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { openCourse } from "./course.js";
import { Refusal, readSuite } from "./suite.js";

/**
 * `{version: 1, files: {path: SHA-256}}`: what an export wrote, so that the next may replace it.
 * `retired` names those among them that belong to the release before. While an export is under way,
 * `pending` has the digests that it is writing.
 */
const RECORD = ".framelab-export.json";
/** Each file is written here and then renamed, so none is ever seen half written. */
const SCRATCH = ".framelab-export.part";
/** A file with a hash in its name, which a page that is already open may still ask for. */
const INNER = /\.[0-9a-f]{8}\.\w+$/;
const MOST_LISTED = 10;

/** @param {Uint8Array} bytes */
const digestOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

/**
 * The digest of the file at a path; "" if there is nothing; undefined if something else is there
 * or on the way, such as a link that would lead out of the folder.
 * @param {string} folder
 * @param {string} path
 */
function occupant(folder, path) {
  const parts = path.split("/");
  for (const index of parts.keys()) {
    const found = lstatSync(join(folder, ...parts.slice(0, index + 1)), { throwIfNoEntry: false });
    if (!found) return "";
    if (!(index === parts.length - 1 ? found.isFile() : found.isDirectory())) return undefined;
  }
  return digestOf(readFileSync(join(folder, path)));
}

/**
 * By path, the digests that are framelab's own; and the paths that were retired.
 * @param {string} folder
 */
function readRecord(folder) {
  const path = join(folder, RECORD);
  const found = occupant(folder, RECORD);
  /** @type {Map<string, string[]>} */
  const own = new Map();
  if (found === "") return { own, retired: new Set() };
  try {
    const { version, files, pending = {}, retired = [] } = JSON.parse(readFileSync(path, "utf8"));
    for (const [path, digest] of [...Object.entries(files), ...Object.entries(pending)])
      if (!/(^|[\\/])\.\.([\\/]|$)/.test(path)) own.set(path, [...(own.get(path) ?? []), digest]);
    if (found && version === 1) return { own, retired: new Set(retired) };
  } catch {
    // It is refused below, like any other that cannot be trusted.
  }
  throw new Refusal(`${path} is damaged or from a newer framelab. Nothing was written.`);
}

/**
 * @param {string} folder
 * @param {string} path
 * @param {Uint8Array | string} data
 */
function writeWhole(folder, path, data) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  rmSync(join(folder, SCRATCH), { force: true });
  writeFileSync(join(folder, SCRATCH), data, { flag: "wx" });
  renameSync(join(folder, SCRATCH), join(folder, path));
}

/**
 * @param {string} folder
 * @param {string[]} foreign
 */
function refuseToReplace(folder, foreign) {
  const more = foreign.length > MOST_LISTED ? [`and ${foreign.length - MOST_LISTED} more`] : [];
  throw new Refusal(
    `Nothing was written. These in ${folder} are not framelab's own, or have been changed:\n  ` +
      `${[...foreign.slice(0, MOST_LISTED), ...more].join("\n  ")}\nMove them, or choose another folder.`,
  );
}

/**
 * @param {string} folder
 * @param {string} name of the course's own folder
 */
export async function exportCourse(folder, name) {
  const opened = await openCourse(name);
  if (existsSync(folder) && opened.liesIn(realpathSync(folder)))
    throw new Refusal(
      `${folder} holds the course's own files, solutions and all. Export to another folder.`,
    );
  const course = await opened.compile();
  // The export before this one may hold a solution that has since been made secret.
  exportSuite(folder, opened.siteOf(course).files, !course.hasSecrets);
}

/**
 * @param {string} folder
 * @param {Map<string, Buffer>} suite
 * @param {boolean} keepsOld whether open pages may go on with the files of the export before
 */
export function exportSuite(folder, suite = readSuite(), keepsOld = true) {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Refusal(`${folder} is a file, not a folder. Nothing was written.`);
  const { own, retired } = readRecord(folder);
  const digests = Object.fromEntries([...suite].map(([path, bytes]) => [path, digestOf(bytes)]));
  const found = new Map(
    [...suite.keys(), ...own.keys()].map((path) => [path, occupant(folder, path)]),
  );
  const isOwn = (/** @type {string} */ path) => own.get(path)?.includes(found.get(path) ?? "");

  const foreign = [...suite].filter(([path, bytes]) => {
    if (found.get(path) === undefined) return true;
    if (found.get(path) === "" || isOwn(path)) return false;
    // A copy that was cut off holds nothing that writing it whole would lose.
    const there = readFileSync(join(folder, path));
    return !bytes.subarray(0, there.length).equals(there);
  });
  if (foreign.length > 0)
    refuseToReplace(
      folder,
      foreign.map(([path]) => path),
    );

  const before = [...own.keys()].filter(isOwn);
  const entries = (/** @type {string[]} */ paths) =>
    Object.fromEntries(paths.map((path) => [path, found.get(path)]));
  const record = (/** @type {object} */ fields) =>
    writeWhole(folder, RECORD, JSON.stringify({ version: 1, ...fields }));
  record({ files: entries(before), retired: [...retired], pending: digests });
  // The pages go last, so that they never name a file that is not there yet.
  const inOrder = [...suite].sort(([a], [b]) => Number(INNER.test(b)) - Number(INNER.test(a)));
  for (const [path, bytes] of inOrder)
    if (found.get(path) !== digests[path]) writeWhole(folder, path, bytes);

  const old = before.filter((path) => !suite.has(path));
  const isNewRelease = old.some((path) => INNER.test(path) && !retired.has(path));
  const kept = old.filter(
    (path) => keepsOld && INNER.test(path) && !(isNewRelease && retired.has(path)),
  );
  for (const path of old) if (!kept.includes(path)) rmSync(join(folder, path));
  record({ files: { ...entries(kept), ...digests }, retired: kept });
  console.log(`Wrote ${suite.size} files to ${folder}. Any static host can serve that folder.`);
}
