/** A reader's shader edits: what runs, what is saved, and what a link offers. */

import { button } from "../view/dom.ts";
import type { Notices } from "../view/notices.ts";
import { shorten } from "./link.ts";
import { fitsInLink, isSources, pack, type Sources, unpack } from "./packing.ts";
import type { Session } from "./session.ts";
import { messageOf } from "./words.ts";

export interface CompileError extends Error {
  path: string;
  line: number;
  /** The compiler's own words. */
  detail: string;
}

/** The record in `localStorage`. */
interface Saved {
  version: 1;
  /** The last that compiled. */
  edits: Sources;
  /** As last typed, errors and all. */
  drafts: Sources;
  suspended: boolean;
}

export class ShaderEdits {
  /** The editor's texts. They are ahead of the running ones while they have an error. */
  drafts: Sources = {};
  /** Heard when the drafts are replaced from outside the editor. */
  onReplace = (): void => {};
  /** The last edits that compiled. */
  compiled: Sources = {};
  #suspended = false;
  #restored = false;
  /** Edits from a link are not saved over the reader's own until the reader changes them. */
  #own = true;
  #notice: HTMLElement | undefined;
  readonly #key: string;

  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
  ) {
    this.#key = `framelab.shaders.${session.lesson.schema.id}`;
    session.on("lost", () => this.#suspend());
  }

  originals(): Sources {
    return JSON.parse(this.session.call((player) => player.shaders()));
  }

  running(): Sources {
    return { ...this.originals(), ...(this.#suspended ? {} : this.compiled) };
  }

  /** After a link has been opened and drawn: brings back saved edits, and offers the link's. */
  async open(): Promise<void> {
    const linked = this.session.options.shader;
    const offered = linked === undefined ? undefined : await unpack(linked);
    const isRunning = () => JSON.stringify(offered) === JSON.stringify(this.compiled);
    // What one link brought does not outlast it.
    if (!this.#restored || (!this.#own && !isRunning())) await this.#restore();
    if (this.#suspended) this.#suspend();
    else if (this.#own && Object.keys(this.compiled).length > 0) {
      this.#offer(this.session.say("edits.restored"), this.session.say("edits.original"), () =>
        this.#adopt({}),
      );
    }
    if (linked !== undefined && !offered)
      this.session.emit("notice", this.session.say("edits.unreadable"));
    if (!offered || isRunning()) return this.#updateLink();

    // Until the reader agrees they do not run, but the link still carries them.
    this.session.options.shader = linked;
    this.session.emit("change", undefined);
    this.#offer(
      this.session.say("edits.offer", { paths: Object.keys(offered).map(shorten).join(", ") }),
      this.session.say("edits.run"),
      () => this.#adopt(offered),
    );
  }

  async #restore(): Promise<void> {
    const { edits = {}, drafts = {}, suspended = false } = this.#load() ?? {};
    this.#restored = this.#own = true;
    this.drafts = drafts;
    this.onReplace();
    await this.#run(suspended ? {} : edits).catch((error) => this.#reportBroken(error));
    if (!suspended) return;
    this.compiled = edits;
    this.#suspended = true;
  }

  /** Runs these for now, and leaves what is saved alone. */
  async #adopt(edits: Sources): Promise<void> {
    this.#own = false;
    this.drafts = edits;
    this.onReplace();
    await this.#run(edits);
  }

  /** For `setShader`: a source that is refused changes nothing. */
  async set(path: string, source: string): Promise<void> {
    const paths = Object.keys(await this.session.drawn(() => this.originals()));
    if (!paths.includes(path))
      throw new Error(
        this.session.say("edits.unknownPath", {
          path: shorten(String(path)),
          paths: paths.join(", "),
        }),
      );
    if (typeof source !== "string") throw new Error(this.session.say("edits.notText"));
    await this.#run(this.#with(this.compiled, path, source));
    this.drafts = this.#with(this.drafts, path, source);
    this.#own = true;
    this.#save();
    this.onReplace();
  }

  /** For the editor. All drafts are tried together, since one change may span two files. */
  async type(path: string, source: string): Promise<void> {
    this.drafts = this.#with(this.drafts, path, source);
    this.#own = true;
    this.#save();
    await this.#run(this.drafts);
    this.#save();
  }

  #with(sources: Sources, path: string, source: string): Sources {
    const { [path]: _, ...others } = sources;
    return source === this.originals()[path] ? others : { ...sources, [path]: source };
  }

  async #run(edits: Sources): Promise<void> {
    if (Object.keys({ ...edits, ...this.compiled }).length === 0) return;
    if (!fitsInLink(edits)) throw new Error(this.session.say("edits.tooLong"));
    const refusal = await this.session.drawn((player) =>
      player.set_edits(Object.keys(edits), Object.values(edits)),
    );
    if (refusal) {
      const { path, line, message } = JSON.parse(refusal);
      throw Object.assign(new Error(this.session.say("edits.error", { path, line, message })), {
        path,
        line,
        detail: message,
      });
    }
    this.compiled = edits;
    this.#suspended = false;
    this.#notice?.remove();
    this.session.painter.wake();
    await this.#updateLink();
  }

  async #updateLink(): Promise<void> {
    const edits = this.compiled;
    const packed = Object.keys(edits).length > 0 ? await pack(edits) : undefined;
    if (edits !== this.compiled || this.session.signal.aborted) return;
    this.session.options.shader = packed;
    this.session.emit("change", undefined);
  }

  /** A shader that hangs the GPU would otherwise lose every new context, even after a reload. */
  #suspend(): void {
    if (Object.keys(this.compiled).length === 0) return;
    this.#suspended = true;
    this.session.send((player) => player.set_edits([], []));
    this.#save();
    this.#offer(this.session.say("edits.suspended"), this.session.say("edits.resume"), () =>
      this.#run(this.compiled).then(() => this.#save()),
    );
  }

  #offer(message: string, action: string, accept: () => Promise<void>): void {
    const onclick = () => accept().catch((error) => this.#reportBroken(error));
    this.#notice?.remove();
    this.#notice = this.notices.add(message, button(action, onclick));
  }

  #reportBroken(error: unknown): void {
    this.#notice?.remove();
    this.session.emit("notice", this.session.say("edits.broken", { cause: messageOf(error) }));
  }

  #load(): Saved | undefined {
    try {
      const saved = JSON.parse(localStorage.getItem(this.#key) ?? "{}");
      return saved.version === 1 && isSources(saved.edits) && isSources(saved.drafts)
        ? saved
        : undefined;
    } catch {
      return undefined;
    }
  }

  #save(): void {
    if (!this.#own) return;
    const saved: Saved = {
      version: 1,
      edits: this.compiled,
      drafts: this.drafts,
      suspended: this.#suspended,
    };
    try {
      if (Object.keys({ ...saved.edits, ...saved.drafts }).length === 0)
        localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify(saved));
    } catch {
      // Where storage is refused, the link still carries the edits.
    }
  }
}
