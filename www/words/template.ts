/** Sentences with a `{name}` to fill in. */

import type { Words } from "../types.ts";

/** Looks up own keys only, so that a reader's "constructor" is just a word. */
export function lookUp(words: Words | undefined, key: string): string | undefined {
  return words && Object.hasOwn(words, key) ? words[key] : undefined;
}

export function fill(template: string, value: (name: string) => string | undefined): string {
  return template.replace(/\{([\w.:]+)\}/g, (whole, name: string) => value(name) ?? whole);
}

export type Values = Record<string, string | number | undefined>;
export type Say = (key: string, values?: Values) => string;

export function sayIn(words: Words): Say {
  return (key, values = {}) => fill(lookUp(words, key) ?? key, (name) => values[name]?.toString());
}
