/**
 * One lesson's part of the store: items by name, each with its earlier versions. Items are written
 * one at a time, so two tabs meet only if they change the same one. `docs/storage.md` lists them.
 */

import { exchange, isForgetful, readAll, type Stored } from "./database.ts";
import { olderItems } from "./local-storage.ts";

const VERSION = 1;
const MOST_VERSIONS = 20;
/** A write that takes longer is worth waiting for before the page is left. */
const SLOW_MS = 1000;

/** What a page saved "as one file" holds, by lesson. Its `store` keeps a reader's changes apart. */
export const packed = new Map<string, { store: string; items: Map<string, unknown> }>();

/** By store and lesson, what could not be written. It lasts as long as the page. */
const strays = new Map<string, Map<string, Stored>>();
/** Records that exist nowhere but in this page. */
const atStake = new Set<Stored>();

const warn = (event: Event) => event.preventDefault();

function setAtStake(record: Stored | undefined, is: boolean): void {
  if (record) atStake[is ? "add" : "delete"](record);
  if (atStake.size > 0) addEventListener("beforeunload", warn);
  else removeEventListener("beforeunload", warn);
}

export interface Version<T> {
  item: string;
  time: number;
  value: T;
}

export class LessonStore {
  /** Heard when an item has been written, or could not be. */
  changed = (): void => {};
  readonly #store: string;
  /** What lies under the stored items: a saved page's own, or an older release's. */
  readonly #given: Map<string, unknown>;
  #records = new Map<string, Stored>();
  /** The times of the records that this store has read or written. */
  readonly #known = new Set<number | undefined>([undefined]);
  readonly #unsaved: Map<string, Stored>;
  /** Items that a newer release wrote, which are not ours to replace. */
  readonly #barred = new Set<string>();
  readonly #writing = new Set<Promise<unknown>>();

  /** `name` is a link's `store`. */
  constructor(
    readonly name: string | undefined,
    private readonly lesson: string,
  ) {
    const page = packed.get(lesson);
    this.#store = name || page?.store || "";
    this.#given = page?.items ?? (this.#store ? new Map() : olderItems(lesson));
    const key = JSON.stringify([this.#store, lesson]);
    this.#unsaved = strays.get(key) ?? new Map();
    if (!this.isOff) strays.set(key, this.#unsaved);
  }

  get isOff(): boolean {
    return this.#store === "off";
  }

  /** Catches up with the database, for some items or all. If that is refused, the first write will say so. */
  async read(isWanted = (_item: string) => true): Promise<this> {
    await this.settled();
    const all = this.isOff ? [] : await readAll(this.#store, this.lesson).catch(() => []);
    const stored = all.filter(([item]) => isWanted(item));
    if (this.#writing.size > 0) return this;
    for (const [item, record] of stored) if (record?.version !== VERSION) this.bar(item);
    const readable = stored.filter(([item]) => !this.#barred.has(item));
    for (const [item, { time }] of readable) if (!this.#unsaved.has(item)) this.#known.add(time);
    const others = [...this.#records].filter(([item]) => !isWanted(item));
    this.#records = new Map([...others, ...readable, ...this.#unsaved]);
    return this;
  }

  bar(item: string): void {
    this.#barred.add(item);
  }

  get hasNewerItems(): boolean {
    return this.#barred.size > 0;
  }

  get items(): string[] {
    const all = new Set([...this.#given.keys(), ...this.#records.keys()]);
    return [...all].filter((item) => !item.includes("\n") && this.get(item) !== undefined);
  }

  get<T>(item: string): T | undefined {
    return (this.#records.has(item) ? this.#records.get(item)?.value : this.#given.get(item)) as T;
  }

  /** Whether an item is as the page itself holds it, and so the same for every reader. */
  isPacked(item: string): boolean {
    return packed.has(this.lesson) && this.#given.has(item) && !this.#records.has(item);
  }

  /**
   * If another tab or embed has written the item meanwhile, its value becomes an earlier version,
   * and is returned for the caller to merge.
   */
  put<T>(item: string, value: T | undefined): Promise<T | undefined> {
    const record = { version: VERSION, time: Date.now() + Math.random(), value };
    setAtStake(this.#records.get(item), false);
    this.#records.set(item, record);
    this.#known.add(record.time);
    const writing = this.#write(item, record).finally(() => {
      this.#writing.delete(writing);
      this.changed();
    });
    this.#writing.add(writing);
    return writing as Promise<T | undefined>;
  }

  async #write(item: string, record: Stored): Promise<unknown> {
    const isLatest = () => this.#records.get(item) === record;
    // A file is still on the reader's disk, and `off` was asked for.
    const isPrecious = record.value !== undefined && !this.isOff && !item.startsWith("file");
    const slow = setTimeout(() => setAtStake(record, isPrecious && isLatest()), SLOW_MS);
    // An empty record stays only where it has something to hide.
    const stays = record.value !== undefined || this.#given.has(item);
    const outcome =
      this.isOff || this.#barred.has(item)
        ? undefined
        : await exchange([this.#store, this.lesson, item], stays ? record : undefined).then(
            (before) => ({ before }),
            () => undefined,
          );
    clearTimeout(slow);
    const isSafe = outcome !== undefined && !isForgetful;
    setAtStake(record, !isSafe && isPrecious && isLatest());
    if (isLatest() && isSafe) this.#unsaved.delete(item);
    else if (isLatest()) this.#unsaved.set(item, record);
    if (this.#known.has(outcome?.before?.time)) return undefined;
    this.keep(item, outcome?.before?.value);
    return outcome?.before?.value;
  }

  /** Waits for the writes that are under way. */
  async settled(): Promise<void> {
    while (this.#writing.size > 0) await Promise.all(this.#writing);
  }

  /** The items that the browser is not keeping. */
  get unsaved(): string[] {
    const items = [...this.#unsaved].filter(([item, { value }]) => value && item !== "suspended");
    return items.map(([item]) => item);
  }

  /** The reader has this item, and its earlier versions no longer matter: leaving need not warn. */
  downloaded(item: string): void {
    for (const [other, record] of this.#unsaved)
      if (other.split("\n")[0] === item) setAtStake(record, false);
  }

  /** A name for another version of an item. */
  versionName(item: string): string {
    return `${item.split("\n")[0]}\n${Date.now() + Math.random()}`;
  }

  /** Adds an earlier version of an item, and lets the oldest go. */
  keep(item: string, value: unknown, most = item === "file" ? 3 : MOST_VERSIONS): void {
    if (value === undefined) return;
    for (const old of this.versions(item).slice(most - 1)) this.put(old.item, undefined);
    this.put(this.versionName(item), value);
  }

  /** The latest first. */
  versions<T>(item: string): Version<T>[] {
    return [...this.#records]
      .filter(([other, { value }]) => other.startsWith(`${item}\n`) && value !== undefined)
      .map(([other, { time, value }]) => ({ item: other, time, value: value as T }))
      .sort((a, b) => b.time - a.time);
  }
}
