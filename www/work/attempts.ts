/** A lesson's attempts in the store. Every writer goes through here, and so all others hear of it. */

import { ATTEMPT_VERSION, type Attempt, isAttempt, itemOf, merge, UNTRIED } from "./attempt.ts";
import type { LessonStore } from "./store.ts";

/** The name of the channel to other tabs, and of the event on this window. */
const CHANGED = "framelab-attempts";

interface Place {
  store: string;
  lesson: string;
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(CHANGED);
  } catch {
    // A sandbox has no other tabs to hear from.
    return undefined;
  }
}

/** Hears when an attempt has been stored: by any script of this page, or in another tab. */
export function onAttempts(changed: (place: Place) => void, signal?: AbortSignal): void {
  addEventListener(CHANGED, (event) => changed((event as CustomEvent).detail), { signal });
  const channel = openChannel();
  channel?.addEventListener("message", ({ data }) => changed(data));
  signal?.addEventListener("abort", () => channel?.close());
}

export class Attempts {
  constructor(
    readonly store: LessonStore,
    readonly lesson: string,
  ) {}

  get(exercise: string): Attempt {
    const stored = this.store.get(itemOf(exercise));
    return isAttempt(stored) ? stored : UNTRIED;
  }

  /** Drafts that something has replaced, the latest first. */
  earlier(exercise: string): { time: number; draft: string }[] {
    const seen = new Set([this.get(exercise).draft]);
    const { passed, answer, time } = this.get(exercise);
    const kept = this.store.versions<Attempt>(itemOf(exercise));
    const all = [
      ...kept.map(({ time, value }) => ({ time, draft: value?.draft })),
      ...(passed ? [{ time, draft: answer }] : []),
    ];
    return all.flatMap(({ time, draft }) =>
      typeof draft === "string" && !seen.has(draft) && seen.add(draft) ? { time, draft } : [],
    );
  }

  /** With `replaces`, the draft that was there is kept as an earlier version. */
  change(exercise: string, change: Partial<Attempt>, replaces = false): Promise<void> {
    const before = this.get(exercise);
    const isRedrafted = "draft" in change && change.draft !== before.draft;
    if (replaces && isRedrafted) this.#keep(exercise, before);
    const time = isRedrafted ? Math.max(Date.now(), before.time + 1) : before.time;
    return this.#put(exercise, { ...before, ...change, time });
  }

  /** Notes a checked answer. One that fails never takes the place of one that has passed. */
  record(exercise: string, answer: string | number, passed: boolean): Promise<void> {
    const result = passed || !this.get(exercise).passed ? { answer, passed } : {};
    return this.change(exercise, { draft: answer, ...result }, true);
  }

  /** Takes in an attempt from elsewhere. Of two drafts, the older becomes an earlier version. */
  mergeIn(exercise: string, theirs: Attempt): Promise<void> {
    const ours = this.get(exercise);
    const merged = merge(ours, theirs);
    for (const attempt of [ours, theirs]) {
      if (attempt.draft !== merged.draft) this.#keep(exercise, attempt);
      if (attempt.passed && attempt.answer !== merged.answer && attempt.answer !== attempt.draft)
        this.#keep(exercise, { ...attempt, draft: attempt.answer });
    }
    return this.#put(exercise, merged);
  }

  #keep(exercise: string, attempt: Attempt): void {
    const item = itemOf(exercise);
    const isKept = ({ value }: { value: Attempt }) => value?.draft === attempt.draft;
    if (typeof attempt.draft === "string" && !this.store.versions<Attempt>(item).some(isKept))
      this.store.keep(item, attempt);
  }

  async #put(exercise: string, attempt: Attempt): Promise<void> {
    const { store, lesson } = this;
    const item = itemOf(exercise);
    const stored = store.get<Attempt>(item);
    if (Number(stored?.version) > ATTEMPT_VERSION) store.bar(item);
    else if (!isAttempt(stored)) store.keep(item, stored);
    const theirs = await store.put(item, attempt);
    if (isAttempt(theirs)) {
      const ours = this.get(exercise);
      if (JSON.stringify(merge(ours, theirs)) !== JSON.stringify(ours))
        return this.mergeIn(exercise, theirs);
    }
    const place: Place = { store: store.name ?? "", lesson };
    dispatchEvent(new CustomEvent(CHANGED, { detail: place }));
    const channel = store.isOff ? undefined : openChannel();
    channel?.postMessage(place);
    channel?.close();
  }
}
