/** Links: `#fog?start=300&ui=canvas`. Rust checks a lesson's own values; the rest is checked here. */

import type { Say } from "../words/template.ts";

export type Pair = [name: string, text: string];

export const MOST_TICKS = 36_000;
export const LONGEST_LINK = 256 * 1024;
export const BUFFERS = ["color", "depth", "stencil", "overdraw"];
/** The colours of a target that has more than one. */
export const ATTACHMENTS = ["color1", "color2", "color3"];

const oneOf = (...choices: string[]) => ({
  read: (text: string) => choices.find((choice) => choice === text.trim().toLowerCase()),
  expected: (say: Say) => say("expected.choice", { choices: choices.join(", ") }),
});

const upTo = (max: number) => ({
  read: (text: string) =>
    /^\s*\d+\s*$/.test(text) && Number(text) <= max ? Number(text) : undefined,
  expected: (say: Say) => say("expected.int", { min: 0, max }),
});

const anyText = { read: (text: string) => text, expected: () => "" };

const someOf = (...choices: string[]) => ({
  read: (text: string) => {
    const names = text.split(",").flatMap((name) => name.trim().toLowerCase() || []);
    return names.every((name) => choices.includes(name)) ? names.join() : undefined;
  },
  expected: (say: Say) => say("expected.some", { choices: choices.join(", ") }),
});

const storeName = {
  read: (text: string) => (text.length > 100 ? undefined : text.trim().toLowerCase()),
  expected: (say: Say) => say("expected.text", { max: 100 }),
};

const anId = { ...anyText, read: (text: string) => text.trim().toLowerCase() };

const RESERVED = {
  ui: oneOf("full", "controls", "canvas", "present"),
  section: anId,
  exercise: anId,
  show: anyText,
  hide: someOf("formulas", "readouts", "labels", "toolbar", "buttons"),
  store: storeName,
  lang: oneOf("en", "zh"),
  theme: oneOf("light", "dark"),
  seed: upTo(2 ** 32 - 1),
  tick: upTo(MOST_TICKS),
  replay: anyText,
  paused: oneOf("0", "1", "false", "true"),
  view: oneOf(...BUFFERS, ...ATTACHMENTS),
  draw: upTo(1_000_000),
  draw_name: anyText,
  shader: anyText,
  src: anyText,
};

export type Options = {
  [Name in keyof typeof RESERVED]?: ReturnType<(typeof RESERVED)[Name]["read"]>;
};

export interface Query {
  options: Options;
  params: Pair[];
  problems: ((say: Say) => string)[];
}

export function splitLink(link: string): { lesson: string; query: string } {
  const [, lesson = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(link) ?? [];
  // URLSearchParams decodes what decodeURIComponent would throw on.
  return {
    lesson: (new URLSearchParams(`id=${lesson}`).get("id") ?? "").trim().toLowerCase(),
    query,
  };
}

export function parseQuery(query: string): Query {
  const parsed: Query = { options: {}, params: [], problems: [] };
  if (query.length > LONGEST_LINK) return { ...parsed, problems: [(say) => say("link.tooLong")] };
  for (const [written, text] of new URLSearchParams(query)) {
    const name = written.trim().toLowerCase();
    if (!Object.hasOwn(RESERVED, name)) {
      parsed.params.push([written.trim(), text]);
      continue;
    }
    const { read, expected } = RESERVED[name as keyof Options];
    const value = read(text);
    if (value === undefined)
      parsed.problems.push((say) => badValue(say, name, text, expected(say)));
    else Object.assign(parsed.options, { [name]: value });
  }
  return parsed;
}

export function badValue(say: Say, name: string, text: string, expected: string): string {
  return say("link.badValue", { name, value: shorten(text), expected });
}

export function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function formatQuery(pairs: [string, string | number | undefined][]): string {
  let query = "";
  for (const [name, value] of pairs) {
    if (value === undefined) continue;
    const text =
      typeof value === "number"
        ? value
        : encodeURIComponent(value).replace(/%2C|%3A/g, decodeURIComponent);
    query += `${query && "&"}${name}=${text}`;
  }
  return query;
}

/** `changes` replace the link's own values, and `undefined` removes one. */
export function withOptions(link: string, changes: Record<string, string | undefined>): string {
  const { lesson, query } = splitLink(link);
  const pairs = { ...Object.fromEntries(new URLSearchParams(query)), ...changes };
  const changed = formatQuery(Object.entries(pairs));
  return `#${lesson}${changed && "?"}${changed}`;
}

/** The three names that take the fewest edits to reach from `name`. */
export function nearest(name: string, names: string[]): string[] {
  const typed = name.slice(0, 60).toLowerCase();
  const cost = (other: string) =>
    typed.length > 2 && other.includes(typed) ? 0 : editDistance(typed, other);
  return [...names].sort((a, b) => cost(a) - cost(b)).slice(0, 3);
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const above = row;
    row = [];
    above.forEach((cost, index) => {
      const replace = (above[index - 1] ?? Infinity) + Number(letter !== to[index - 1]);
      row.push(Math.min(cost + 1, (row.at(-1) ?? Infinity) + 1, replace));
    });
  }
  return row.at(-1) ?? 0;
}
