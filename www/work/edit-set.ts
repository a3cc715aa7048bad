/**
 * Shader edits that belong together, and their place in the store. The reader's own are the items
 * named by each path. A set that began as a link's, or as the originals, is stored only once the
 * reader has typed in it, and never over an edit that was there: it becomes a version of that.
 */

import type { Sources } from "../links/packing.ts";
import type { LessonStore } from "./store.ts";

/** A text that is absent is the original. */
export interface Edit {
  /** As last typed, errors and all. */
  draft?: string;
  /** The last that compiled. */
  compiled?: string;
  /** In the editor, and not by the page's script. */
  typed?: boolean;
}

export const isShaderItem = (item: string) => item.startsWith("shaders/");

export class EditSet {
  readonly #edits = new Map<string, Edit>();
  /** By path, the item that an edit is written to, and what was last written. */
  readonly #slots = new Map<string, { item: string; json: string }>();
  #isStored: boolean;

  /** Without `borrowed` sources, it is the reader's own. */
  constructor(
    private readonly store: LessonStore,
    readonly borrowed?: Sources,
  ) {
    this.#isStored = !borrowed;
    for (const [path, draft] of Object.entries(borrowed ?? {})) this.#edits.set(path, { draft });
    for (const item of borrowed ? [] : store.items.filter(isShaderItem)) {
      const edit = store.get<Edit>(item) ?? {};
      this.#edits.set(item, edit);
      this.#slots.set(item, { item, json: JSON.stringify(edit) });
    }
  }

  sources(which: "draft" | "compiled"): Sources {
    const texts = [...this.#edits].map(([path, edit]) => [path, edit[which]]);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined));
  }

  /** `replaces` says that the text comes all at once, so what was typed before is worth keeping. */
  write(path: string, draft: string | undefined, { typed = false, replaces = false }): void {
    const before = this.#edits.get(path);
    if (replaces && before?.typed && before.draft !== undefined && before.draft !== draft)
      this.store.keep(path, before);
    this.#edits.set(path, { ...before, draft, typed });
    this.#isStored ||= draft !== undefined;
    this.#store();
  }

  /** These have compiled together. */
  accept(sources: Sources): void {
    for (const [path, edit] of this.#edits)
      this.#edits.set(path, { ...edit, compiled: sources[path] });
    this.#store();
  }

  #store(): void {
    if (!this.#isStored) return;
    for (const [path, edit] of this.#edits) {
      const value = (edit.draft ?? edit.compiled) === undefined ? undefined : edit;
      const [json, slot] = [JSON.stringify(value) ?? "", this.#slots.get(path)];
      if (json === (slot?.json ?? "")) continue;
      const isTaken = this.borrowed && this.store.get(path) !== undefined;
      const item = slot?.item ?? (isTaken ? this.store.versionName(path) : path);
      this.#slots.set(path, { item, json });
      this.store.put(item, value);
    }
  }
}
