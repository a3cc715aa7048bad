// An instructor's own course: framelab new and check, and what --course gives the other commands.

import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DIST, Refusal, readSuite } from "./suite.js";

/** @typedef {typeof import("../scripts/course/compiler.js")} Compiler */
/** @typedef {Awaited<ReturnType<typeof openCourse>>} Opened */
/** @typedef {import("../scripts/course/compiler.js").Course} Course */

const EXAMPLE = fileURLToPath(new URL("example-course", import.meta.url));

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Course} course */
function showWarnings({ warnings }) {
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

/**
 * A folder, ready to be compiled any number of times.
 * @param {string} name as it was typed
 */
export async function openCourse(name) {
  const found = statSync(name, { throwIfNoEntry: false });
  if (found?.isFile()) throw new Refusal(`"${name}" is a file. Name the course's whole folder.`);
  if (!found?.isDirectory())
    throw new Refusal(
      `There is no folder "${name}". "framelab new" writes a course to start from.`,
    );
  /** @type {Compiler} */
  const compiler = await import(pathToFileURL(`${DIST}/authoring/compiler.js`).href);
  const suite = await compiler.Suite.open(DIST);
  let folder = new compiler.Folder(name);
  /** @type {Map<string, Buffer> | undefined} */
  let built;
  return {
    /** Since it was last compiled. */
    hasChanged: () => folder.hasChanged,
    liesIn: (/** @type {string} */ realPath) => compiler.isWithin(realPath, folder.root),

    /** Refuses with every mistake. */
    async compile() {
      folder = new compiler.Folder(name);
      const { course, mistakes } = await compiler.compileCourse(folder, suite);
      if (course) return course;
      throw new Refusal(
        `The course has ${counted(mistakes.length, "mistake")}.\n${mistakes.join("\n")}`,
      );
    },

    siteOf(/** @type {Course} */ course) {
      built ??= readSuite();
      showWarnings(course);
      return compiler.siteOf(course, suite, built);
    },
  };
}

/**
 * The course of --course, if that was given.
 * @param {string | undefined} name
 */
export async function courseAt(name) {
  return name === undefined ? undefined : (await openCourse(name)).compile();
}

/**
 * framelab check
 * @param {string} name
 */
export async function checkCourse(name) {
  const course = await (await openCourse(name)).compile();
  const { title, lessons } = course;
  for (const { id, own, exercises, withheld = [] } of lessons) {
    const guide = own?.texts.en?.guide;
    const secrets = guide?.exercises.filter((exercise) => "secret" in exercise) ?? [];
    const parts = [
      guide ? counted(guide.sections.length, "section") : "built in",
      counted(exercises.length, "exercise"),
      ...secrets.map(({ id }) => `${id} is secret`),
    ];
    const also = withheld.length > 0 ? `. Students do not get ${withheld.join(", ")} either` : "";
    console.log(`  ${id}: ${parts.join(", ")}${also}`);
  }
  showWarnings(course);
  console.log(`${title} has ${counted(lessons.length, "lesson")} and no mistakes.`);
}

/**
 * framelab new
 * @param {string} folder
 */
export function newCourse(folder) {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Refusal(`${folder} is a file, not a folder. Nothing was written.`);
  const taken = readdirSync(EXAMPLE).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0)
    throw new Refusal(`${folder} already has ${taken.join(", ")}. Nothing was written.`);
  cpSync(EXAMPLE, folder, { recursive: true, force: false });
  console.log(`Wrote a week on lighting to ${folder}. To see it, and each change that you save:
  npx framelab serve --course "${folder}"`);
}
