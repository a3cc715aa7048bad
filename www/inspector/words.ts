import type { Session } from "../element/session.ts";
import { fill, lookUp } from "../element/words.ts";
import english from "../text/en/inspector.yaml";

export function tell(key: string, values: Record<string, string | number> = {}): string {
  return fill(english[key] ?? key, (name) => values[name]?.toString());
}

/** A draw's label stands in the Rust source in English; a lesson's text may translate it. */
export function nameOfDraw(session: Session, label: string): string {
  return lookUp(session.lesson.text.draws, label) ?? label;
}
