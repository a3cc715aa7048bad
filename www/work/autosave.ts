/** Stores what a reader paints or sculpts. The built-in subject and each file have their own. */

import { button } from "../dom/dom.ts";
import type { Notices } from "../dom/notices.ts";
import type { Session } from "../engine/session.ts";
import type { LessonStore, Version } from "./store.ts";

/** As the lesson encodes it. No bytes mean no changes. */
type Work = Uint8Array;
const NONE: Work = new Uint8Array();

const isSame = (a: Work, b: Work) => a.length === b.length && a.every((byte, at) => byte === b[at]);

export class Autosave {
  /** What the lesson is showing. */
  shown = NONE;
  /** The original is showing, while the stored work waits. */
  isAside = false;
  #item: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly store: LessonStore,
    private readonly notices: Notices,
  ) {
    if (!session.lesson.schema.keepsWork) return;
    session.on("frame", () => this.save(), true);
    const catchUp = () => document.hidden || this.#catchUp();
    document.addEventListener("visibilitychange", catchUp, { signal: session.signal });
  }

  get item(): string {
    return this.#item ?? "work";
  }

  get #stored(): Work {
    return this.store.get(this.item) ?? NONE;
  }

  get hasWork(): boolean {
    return this.#stored.length > 0;
  }

  get versions(): Version<Work>[] {
    return this.store.versions(this.item);
  }

  /** Brings back the work on whatever the lesson has just opened, or with `aside` only offers it. */
  follow(aside = false): void {
    const { file, lesson } = this.session;
    if (!lesson.schema.keepsWork) return;
    this.#item = file ? `work/${file.key}` : "work";
    this.shown = NONE;
    this.isAside = aside && this.hasWork;
    if (this.hasWork && !aside) this.#show(this.#stored, false);
    this.announce();
  }

  /** For a new link: the reader's work shows again, and is said to. */
  open(): void {
    if (this.#item === undefined) this.follow();
    else this.setAside(false);
  }

  announce(): void {
    const { say } = this.session;
    this.notices.drop("work.shown");
    this.session.emit("work", undefined);
    const isOwn = this.isAside || (this.shown.length > 0 && !this.store.isPacked(this.item));
    if (!isOwn) return;
    const key = this.isAside ? "work.aside" : "work.restored";
    const other = button(say(`${key}.undo`), () => this.setAside(!this.isAside));
    this.notices.show("work.shown", say(key), other);
  }

  setAside(aside: boolean): void {
    this.save();
    if (aside !== this.isAside && this.hasWork) {
      this.isAside = aside;
      this.#show(aside ? NONE : this.#stored);
    }
    this.announce();
  }

  /** Swaps the work for one of its earlier versions. */
  takeVersion({ item, value }: Version<Work>): void {
    this.save();
    if (!this.#show(value)) return;
    this.store.put(item, undefined);
    this.#store(true);
  }

  /** If the reader has changed anything. */
  save(): void {
    if (this.#item === undefined || this.session.signal.aborted) return;
    const wiped = this.session.call((player) => player.take_work_change());
    if (wiped === undefined) return;
    this.shown = this.session.call((player) => player.work());
    this.#store(wiped);
  }

  async #store(wiped: boolean): Promise<void> {
    const [item, before] = [this.item, this.#stored];
    const replaces = wiped || this.isAside;
    if (replaces && this.hasWork && !isSame(before, this.shown)) this.store.keep(item, before);
    this.notices.drop("work.shown");
    if (this.isAside) this.notices.show("work.shown", this.session.say("work.versioned"));
    this.isAside = false;
    const theirs = await this.store.put(item, this.shown.length > 0 ? this.shown : undefined);
    if (!theirs || replaces || item !== this.item || this.session.signal.aborted) return;
    if (this.#merge(before, theirs)) await this.#store(false);
  }

  /** With what another tab has stored while this one was out of sight. */
  async #catchUp(): Promise<void> {
    const [item, before, shown] = [this.item, this.#stored, this.shown];
    await this.store.read();
    const isAsBefore = item === this.item && shown === this.shown && !this.session.signal.aborted;
    if (isAsBefore && !this.isAside && !isSame(before, this.#stored))
      this.#merge(before, this.#stored);
  }

  #merge(base: Work, theirs: Work): boolean {
    const merged = !this.#take(base, theirs, true);
    if (merged) this.notices.show("work.merged", this.session.say("work.merged"));
    return merged;
  }

  #show(work: Work, undoable = true): boolean {
    const cause = this.#take(this.shown, work, undoable);
    if (!cause) return true;
    this.session.notify(this.session.say(`work.${cause}`), "work.unreadable");
    if (work !== this.#stored) return false;
    if (cause === "newer") this.store.bar(this.item);
    else {
      this.store.keep(this.item, work);
      this.store.put(this.item, undefined);
    }
    return false;
  }

  /** Returns why it could not. */
  #take(base: Work, other: Work, undoable: boolean): string | undefined {
    const { session } = this;
    const cause = session.call((player) => player.merge_work(base, other, undoable));
    this.shown = session.call((player) => player.work());
    session.painter.wake();
    return cause;
  }
}
