/** The interface's own words, from `www/text/<language>/ui.yaml`. English needs no download. */

import englishWords from "../text/en/ui.yaml";
import { type Say, sayIn, type Values } from "./template.ts";

export const english = sayIn(englishWords);

/** An error from code that knows no language. Its message is English until it is shown. */
export class Fault extends Error {
  constructor(
    readonly key: string,
    readonly values: Values = {},
  ) {
    super(english(key, values));
  }
}

export function messageOf(error: unknown, say: Say = english): string {
  if (error instanceof Fault) return say(error.key, error.values);
  return error instanceof Error ? error.message : String(error);
}
