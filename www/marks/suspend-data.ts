/**
 * Attempts as SCORM's `suspend_data`: `1~passed~failed~packed`. The two lists of names always fit,
 * and the attempts themselves are packed as far as there is room.
 */

import { fitsInLink, pack, type Sources, unpack } from "../links/packing.ts";
import { type Attempt, isAttempt, UNTRIED } from "../work/attempt.ts";
import type { Work } from "./hand-in.ts";

const VERSION = "1";
const LONGEST = 4096;

export const wasChecked = (attempt?: Attempt) =>
  Boolean(attempt?.passed) || attempt?.answer !== undefined;

/** With one text: the answer that passed, or else the draft. */
function abridged(attempt: Attempt): Attempt {
  if (!attempt.passed)
    return { ...attempt, draft: attempt.draft ?? attempt.answer, answer: undefined };
  // It is older than any draft that a browser still has.
  return { ...attempt, draft: attempt.answer, time: 0 };
}

function resultsOf(work: Work, checked: Set<string>): string {
  const names = (passed: boolean) =>
    [...checked].filter((name) => Boolean(work.get(name)?.passed) === passed);
  return [VERSION, names(true), names(false), ""].join("~");
}

export async function suspend(work: Work, checked: Set<string>) {
  const results = resultsOf(work, checked);
  let [kept, data] = [{} as Sources, results];
  async function add(attempts: [string, Attempt][]): Promise<boolean> {
    const texts = attempts.map(([name, attempt]) => [name, JSON.stringify(attempt)]);
    const more = { ...kept, ...Object.fromEntries(texts) };
    const longer = fitsInLink(more) && results + (await pack(more));
    if (!longer || longer.length > LONGEST) return false;
    [kept, data] = [more, longer];
    return true;
  }
  if (await add([...work])) return { data, isWhole: true };
  const size = ([, attempt]: [string, Attempt]) => JSON.stringify(abridged(attempt)).length;
  const shortestFirst = [...work].sort((a, b) => size(a) - size(b));
  for (const [name, attempt] of shortestFirst) await add([[name, abridged(attempt)]]);
  for (const entry of shortestFirst) await add([entry]);
  return { data, isWhole: false };
}

/** The data with newer results, or the results alone if the two do not fit. */
export function withResults(data: string, work: Work, checked: Set<string>): string {
  const results = resultsOf(work, checked);
  const updated = results + (data.split("~")[3] ?? "");
  return updated.length > LONGEST ? results : updated;
}

/** Data that a platform has cut short still gives its results. */
export async function resume(data: string): Promise<{ work: Work; failed: string[] }> {
  const [version, passed = "", failed = "", packed = ""] = data.split("~");
  const work: Work = new Map();
  if (version !== VERSION) return { work, failed: [] };
  for (const [name, text] of Object.entries((await unpack(packed)) ?? {})) {
    const attempt = JSON.parse(text);
    if (isAttempt(attempt)) work.set(name, attempt);
  }
  for (const name of passed.split(",").filter(Boolean))
    if (!work.get(name)?.passed)
      work.set(name, { ...(work.get(name) ?? UNTRIED), answer: undefined, passed: true });
  return { work, failed: failed.split(",").filter(Boolean) };
}
