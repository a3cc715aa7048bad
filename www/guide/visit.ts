/** What the reader has set in each section. It lasts as long as the lesson, in any language. */

import type { Session } from "../engine/session.ts";
import type { ParamTexts, Section } from "../types.ts";

const visits = new WeakMap<Session, Visit>();

export function visitOf(session: Session, sections: Section[]): Visit {
  const visit = visits.get(session) ?? new Visit(session, sections[0]?.id ?? "");
  visits.set(session, visit);
  // A change of language drops the session's listeners.
  session.on("change", () => visit.note());
  return visit;
}

export class Visit {
  showsAll = false;
  /** By section, the parameters that differ from that section's own. */
  readonly #changes = new Map<string, ParamTexts>();
  #noted: ParamTexts | undefined;

  /** A link with no section counts as the reader's settings in the first. */
  constructor(
    private readonly session: Session,
    private readonly first: string,
  ) {}

  #startOf(section: Section | undefined): ParamTexts {
    return { ...Object.fromEntries(this.session.defaults), ...section?.params };
  }

  note(): void {
    const { params, section } = this.session;
    if (params === this.#noted) return;
    this.#noted = params;
    const start = this.#startOf(section);
    const changed = Object.entries(params).filter(([name, value]) => value !== start[name]);
    this.#changes.set(section?.id ?? this.first, Object.fromEntries(changed));
  }

  /** Sets a section's state, with whatever the reader changed when last there. */
  moveTo(section: Section): void {
    const { session } = this;
    const before = session.section;
    const params = { ...this.#startOf(section), ...this.#changes.get(section.id) };
    // How to read the reader's own file is no business of a section's.
    for (const { name, when } of session.lesson.schema.params)
      if (when.file?.includes("1")) params[name] = session.params[name] ?? "";
    session.enter(section);
    session.setParams(Object.entries(params));
    session.view({ view: section.view, draw: undefined });
    if (section.paused) session.setPlaying(false);
    else if (before?.paused)
      session.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (section.tick === undefined) return;
    session.restart();
    const isWanted = () => session.section === section && !session.signal.aborted;
    session.seek(section.tick, isWanted).catch((error) => session.report(error));
  }
}
