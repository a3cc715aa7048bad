/** What the reader has set in each section. The address holds only that of the one being read. */

import { STORAGE } from "../course.ts";
import type { Session } from "../engine/session.ts";
import type { ParamTexts, Section } from "../types.ts";
import type { Workspace } from "../work/workspace.ts";

const visits = new WeakMap<Session, Visit>();

export function visitOf(workspace: Workspace, sections: Section[]): Visit {
  const { session, store } = workspace;
  // An embed with a store of its own is apart from the course.
  const key = store.name ? undefined : `${STORAGE}.sections.${session.lesson.schema.id}`;
  workspace.sectionChanges ??= restore(key);
  const visit =
    visits.get(session) ?? new Visit(session, workspace.sectionChanges, sections[0]?.id ?? "", key);
  visits.set(session, visit);
  // A change of language drops the session's listeners.
  session.on("change", () => visit.note());
  return visit;
}

/** An exercise has settings of its own, apart from those of its section. */
const keyOf = ({ id, exercise }: Section) => (exercise ? `${id}/${exercise}` : id);

export class Visit {
  showsAll = false;
  /** By section, the parameters that differ from that section's own. */
  readonly #changes: Map<string, ParamTexts>;
  #noted: { params?: ParamTexts; id?: string } = {};

  /**
   * A link with no section counts as the reader's settings in the `first`. Under `key`, they outlast
   * a reload or another lesson in this tab.
   */
  constructor(
    private readonly session: Session,
    changes: Map<string, ParamTexts>,
    private readonly first: string,
    private readonly key: string | undefined,
  ) {
    this.#changes = changes;
  }

  #startOf(section: Section | undefined): ParamTexts {
    return { ...Object.fromEntries(this.session.defaults), ...section?.params };
  }

  note(): void {
    const { params, section } = this.session;
    if (params === this.#noted.params) return;
    const id = section ? keyOf(section) : this.first;
    if (id !== (this.#noted.id ?? id)) keep(this.key, this.#changes);
    this.#noted = { params, id };
    const start = this.#startOf(section);
    const changed = Object.entries(params).filter(([name, value]) => value !== start[name]);
    this.#changes.set(id, Object.fromEntries(changed));
  }

  /** Returns a way to forget whatever is set in `section` from now on. Call it from another section. */
  checkpoint(section: Section): () => void {
    const before = this.#changes.get(keyOf(section)) ?? {};
    return () => keep(this.key, this.#changes.set(keyOf(section), before));
  }

  /** Sets a section's state, with whatever the reader changed when last there, or else `given`. */
  moveTo(section: Section, given?: ParamTexts): void {
    const { session } = this;
    const before = session.section;
    // What was kept may be from a release with other parameters.
    const own = Object.entries(given ?? this.#changes.get(keyOf(section)) ?? {}).filter(
      ([name, text]) => typeof text === "string" && !session.refusal([name, text]),
    );
    const params = { ...this.#startOf(section), ...Object.fromEntries(own) };
    // How to read the reader's own file is no business of a section's.
    for (const { name, when } of session.lesson.schema.params)
      if (when.file?.includes("1")) params[name] = session.params[name] ?? "";
    session.enter(section);
    session.restoreParams(Object.entries(params));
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

function restore(key: string | undefined): Map<string, ParamTexts> {
  try {
    const { version, changes } = JSON.parse((key && sessionStorage.getItem(key)) || "{}");
    return new Map(version === 1 ? changes : []);
  } catch {
    // Storage is refused or the record is damaged, so each section opens as it is written.
    return new Map();
  }
}

function keep(key: string | undefined, changes: Map<string, ParamTexts>): void {
  try {
    if (key) sessionStorage.setItem(key, JSON.stringify({ version: 1, changes: [...changes] }));
  } catch {
    // They still last until the lesson is left.
  }
}
