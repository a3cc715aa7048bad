/**
 * Which sections of which lessons the reader has read. Each lesson has a record of its own, which is
 * read afresh before each change and only grows, so two tabs add to it and never undo each other.
 */

import { STORAGE } from "../course.ts";

const PREFIX = `${STORAGE}.progress.`;
const VERSION = 1;
/** The `storage` event reaches only the other tabs. */
const CHANGED_HERE = "framelab-progress";

export interface Progress {
  /** The ids of the sections. */
  read: string[];
  /** How many sections the lesson had at the last reading. */
  of: number;
  /** It stays so if the lesson later gains a section. */
  finished: boolean;
  /** The section to go on from. */
  last: string;
  time: number;
}

function stored(lesson: string): Partial<Progress> & { version?: number } {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + lesson) ?? "{}") ?? {};
  } catch {
    // Storage is refused or the record is damaged. Either way, nothing is known to have been read.
    return {};
  }
}

function store(lesson: string, record: object | undefined): void {
  try {
    if (record) localStorage.setItem(PREFIX + lesson, JSON.stringify(record));
    else localStorage.removeItem(PREFIX + lesson);
  } catch {
    // A lesson reads just as well where nothing can be stored.
  }
  dispatchEvent(new Event(CHANGED_HERE));
}

export function progressOf(lesson: string): Progress | undefined {
  const { version, read, of, finished, last, time } = stored(lesson);
  if (version !== VERSION || !Array.isArray(read) || typeof last !== "string") return undefined;
  return { read, of: Number(of), finished: finished === true, last, time: Number(time) };
}

/** `sections` are all that the lesson has. A record from a newer release is left alone. */
export function markRead(lesson: string, section: string, sections: string[]): void {
  if (Number(stored(lesson).version) > VERSION) return;
  const before = progressOf(lesson);
  const read = sections.filter((id) => id === section || before?.read.includes(id));
  const [of, time] = [sections.length, Date.now()];
  const finished = before?.finished || read.length === of;
  store(lesson, { version: VERSION, read, of, finished, last: section, time });
}

/** Returns the way to undo it. */
export function forgetProgress(lessons: string[]): () => void {
  const records = lessons.filter(progressOf).map((lesson) => ({ lesson, record: stored(lesson) }));
  for (const { lesson } of records) store(lesson, undefined);
  return () => {
    for (const { lesson, record } of records) store(lesson, record);
  };
}

export function onProgress(changed: () => void): void {
  addEventListener(CHANGED_HERE, changed);
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && changed());
}
