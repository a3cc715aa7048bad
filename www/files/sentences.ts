/** Diagnostics about files, in the reader's language. */

import type { Words } from "../types.ts";
import { type Say, sayIn } from "../words/template.ts";
import type { Diagnostic } from "./protocol.ts";

const MOST_LISTED = 8;

export class Sentences {
  readonly say: Say;

  constructor(words: Words) {
    this.say = sayIn(words);
  }

  /** "sets/t.tsx, at 3:5: the cause". The file is left out where it goes without saying. */
  diagnostic({ file = "", place, cause, values = [] }: Diagnostic, obvious?: string): string {
    const where = [file !== obvious && file, place && this.say("at", { place })].filter(Boolean);
    // Where the file is of the wrong kind, the first value is the kind that the lesson opens.
    const wanted = this.say(`wanted.${values[0]}`);
    const text = this.say(`cause.${cause}`, { ...Object.fromEntries(values.entries()), wanted });
    return where.length > 0
      ? this.say("located", { where: where.join(this.say("comma")), text })
      : text;
  }

  list(diagnostics: Diagnostic[], obvious?: string): string {
    const all = [...new Set(diagnostics.map((diagnostic) => this.diagnostic(diagnostic, obvious)))];
    const count = all.splice(MOST_LISTED).length;
    if (count > 0) all.push(this.say("more", { count }));
    return all.join(this.say("semicolon"));
  }
}
