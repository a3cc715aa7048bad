/** What the checks of all four kinds share. */

import type { Interpreter } from "../../glsl/routine.ts";
import type { Say } from "../../words/template.ts";
import type { Phrase, Verdict } from "../types.ts";

export interface Context {
  interpreter: Interpreter;
  say: Say;
  language: string;
}

export const unreadable = (message: string): Verdict => ({
  passed: false,
  unreadable: true,
  message,
});

/** What a verdict gains when the answer is a known mistake. */
export const knownMistake = (found?: { name: string; say: Phrase }) =>
  found && { mistake: found.name, message: found.say.text };
