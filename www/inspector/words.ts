/** The build makes one `inspector.js` for each language, with that language's words in it. */

import words from "framelab-inspector-words";
import type { Session } from "../engine/session.ts";
import { lookUp, sayIn } from "../words/template.ts";

export const tell = sayIn(words);

/** A draw's label stands in the Rust source in English; a lesson's text may translate it. */
export function nameOfDraw(session: Session, label: string): string {
  return lookUp(session.lesson.text.draws, label) ?? lookUp(words, `label.${label}`) ?? label;
}
