/**
 * The work that release a239a0a kept in `localStorage`, as items of a store. It is read and never
 * changed, so an older copy of the suite on the same site goes on working.
 */

import { STORAGE } from "../course.ts";
import { isSources } from "../links/packing.ts";

export function olderItems(lesson: string): Map<string, unknown> {
  const items = new Map<string, unknown>();
  try {
    const map = localStorage.getItem(`${STORAGE}.${lesson}`);
    if (map) items.set("work", new TextEncoder().encode(map));
    const { version, edits, drafts, suspended } = JSON.parse(
      localStorage.getItem(`${STORAGE}.shaders.${lesson}`) ?? "{}",
    );
    if (version !== 1 || !isSources(edits) || !isSources(drafts)) return items;
    for (const path of Object.keys({ ...edits, ...drafts }))
      items.set(path, { draft: drafts[path], compiled: edits[path], typed: true });
    items.set("suspended", suspended);
  } catch {
    // Storage is refused or the record is no JSON. That release read neither, and it stays as it is.
  }
  return items;
}
