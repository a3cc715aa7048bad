/** The interpreter's errors and warnings, as sentences. */

import type { Say } from "../words/template.ts";
import type { Problem } from "./reports.ts";

export function sentenceOf({ key, blanks }: Problem, say: Say, language: string): string {
  // "An ivec2", but "a uvec2".
  const article = (noun: string) => (language !== "en" ? "" : /^[aeio]/i.test(noun) ? "an " : "a ");
  const nouns = Object.entries(blanks).map(([name, noun]) => [`a:${name}`, article(noun) + noun]);
  return say(key, { ...blanks, ...Object.fromEntries(nouns) });
}

/** The module throws a problem as JSON. Anything else is a fault of its own, and passes. */
export function catching<T>(work: () => T, toError: (problem: Problem) => Error): T {
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? toError(JSON.parse(thrown)) : thrown;
  }
}
