/** What the shell adds to Rust's checking of parameters: sentences, and the names of controls. */

import type { Schema } from "../types.ts";
import type { Say } from "../words/template.ts";
import { badValue, type Pair, shorten } from "./link.ts";
import { expected } from "./values.ts";

/** Why a parameter cannot take this text, if it cannot. */
export function refusal(
  player: { check_param(name: string, text: string): string | undefined },
  { params, id }: Schema,
  [name, text]: Pair,
  say: Say,
): string | undefined {
  const spec = params.find((spec) => spec.name.toLowerCase() === name.toLowerCase());
  if (!spec) return say("link.unknownName", { name: shorten(name), lesson: id });
  return player.check_param(name, text) && badValue(say, spec.name, text, expected(say, spec));
}

/** The names of a link's `show`. */
export function namesIn(show: string): string[] {
  return show.split(",").flatMap((name) => name.trim().toLowerCase() || []);
}

/** A sentence for each name of `show` that is neither a parameter nor a row of buttons. */
export function unknownControls(
  { params, id }: Schema,
  show: string | undefined,
  say: Say,
): string[] {
  const known = ["file", "presets", "buttons", ...params.map(({ name }) => name.toLowerCase())];
  const unknown = namesIn(show ?? "").filter((name) => !known.includes(name));
  return unknown.map((name) => say("link.unknownName", { name: shorten(name), lesson: id }));
}
