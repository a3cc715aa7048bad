/** The interface's own words, from `www/text/<language>/ui.yaml`. */

import english from "../text/en/ui.yaml";
import type { Words } from "./types.ts";

/** Looks up own keys only, so that a reader's "constructor" is just a word. */
export function lookUp(words: Words | undefined, key: string): string | undefined {
  return words && Object.hasOwn(words, key) ? words[key] : undefined;
}

export function fill(template: string, value: (name: string) => string | undefined): string {
  return template.replace(/\{([\w.:]+)\}/g, (whole, name: string) => value(name) ?? whole);
}

export function say(key: string, values: Record<string, string | number> = {}): string {
  return fill(english[key] ?? key, (name) => values[name]?.toString());
}

/** The language asked for, else the browser's, as far as the suite has been translated. */
export function chooseLanguage(asked: string | undefined): string {
  const wanted = asked ? [asked] : navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((language) => BUILD.languages.includes(language)) ?? "en";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
