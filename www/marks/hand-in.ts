/** The file that a student hands in. It has no DOM, so the page and `framelab grade` read it alike. */

import type { Say } from "../words/template.ts";

export const HAND_IN_VERSION = 1;
/** The `course` of the built-in lessons. */
export const OWN_COURSE = "framelab";
export const LARGEST_HAND_IN = 8_000_000;

export interface HandIn {
  version: number;
  course: string;
  student: string;
  /** What is to be marked, by `lesson/id`. */
  answers: Record<string, unknown>;
  /** The page's own records, by `lesson/id`, for another computer. Marking ignores them. */
  work?: Record<string, unknown>;
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Windows editors may save UTF-16, and then begin the file with a mark that says so. */
function textOf(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes);
}

/** A file that cannot be taken. `student` is set if that much could be read. */
export class BadHandIn extends Error {
  constructor(
    message: string,
    readonly student = "",
  ) {
    super(message);
  }
}

export function requireFittingSize(bytes: number, say: Say): void {
  if (bytes > LARGEST_HAND_IN)
    throw new BadHandIn(say("handIn.tooLarge", { most: LARGEST_HAND_IN / 1e6 }));
}

export function readHandIn(bytes: Uint8Array, course: string, say: Say): HandIn {
  const text = textOf(bytes).trim();
  if (!text) throw new BadHandIn(say("handIn.empty"));
  if (!/^\{(?!\\rtf)/.test(text)) throw new BadHandIn(say("handIn.other"));
  let file: Record<string, unknown>;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new BadHandIn(say("handIn.damaged", { cause: (error as Error).message }));
  }
  const { version, answers, work } = file;
  const student = ["string", "number"].includes(typeof file.student) ? `${file.student}`.trim() : "";
  const refuse = (reason: string) => new BadHandIn(reason, student);
  if (typeof version === "number" && version > HAND_IN_VERSION)
    throw refuse(say("handIn.newer", { version }));
  if (version !== HAND_IN_VERSION) throw refuse(say("handIn.lacks", { field: "version" }));
  if (typeof file.course !== "string") throw refuse(say("handIn.lacks", { field: "course" }));
  if (!isTable(answers)) throw refuse(say("handIn.lacks", { field: "answers" }));
  if (file.course !== course)
    throw refuse(say("handIn.otherCourse", { its: file.course.slice(0, 40), course }));
  return { version, course, student, answers, work: isTable(work) ? work : undefined };
}
