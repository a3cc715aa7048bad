/** The file that a student hands in. It has no DOM, so the page and `framelab grade` read it alike. */

import type { Say } from "../words/template.ts";
import { type Attempt, bestAnswer, isAttempt, UNTRIED } from "../work/attempt.ts";

const HAND_IN_VERSION = 1;
const LARGEST_HAND_IN = 8_000_000;

export interface HandIn {
  version: number;
  course: string;
  student: string;
  /** What is to be marked, by `lesson/id`. */
  answers: Record<string, unknown>;
  /** The page's own records, by `lesson/id`, for another computer. Marking ignores them. */
  work?: Record<string, unknown>;
}

function isTable(value: unknown): value is Record<string, unknown> {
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
  const student = ["string", "number"].includes(typeof file.student)
    ? `${file.student}`.trim()
    : "";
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

/** Attempts by `lesson/id`. */
export type Work = Map<string, Attempt>;

export function handInOf(work: Work, course: string, student: string): HandIn {
  const answers = [...work].map(([name, attempt]) => [name, bestAnswer(attempt) ?? attempt.draft]);
  return {
    version: HAND_IN_VERSION,
    course,
    student,
    answers: Object.fromEntries(answers.filter(([, answer]) => answer !== undefined)),
    work: Object.fromEntries(work),
  };
}

/** An answer with no record, or one that was edited in the file, comes in as an unchecked draft. */
export function workIn({ answers, work = {} }: HandIn): Work {
  const attempts: Work = new Map();
  for (const [name, record] of Object.entries(work))
    if (isAttempt(record)) attempts.set(name, record);
  for (const [name, draft] of Object.entries(answers)) {
    const attempt = attempts.get(name) ?? UNTRIED;
    const isAnswer = typeof draft === "string" || typeof draft === "number";
    if (isAnswer && draft !== bestAnswer(attempt)) attempts.set(name, { ...attempt, draft });
  }
  return attempts;
}
