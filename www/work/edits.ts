/** Which shaders run. The notices, the editor, Source and the link all take their word from here. */

import { button, h } from "../dom/dom.ts";
import type { Notices } from "../dom/notices.ts";
import type { Player } from "../engine/engine.ts";
import type { Session } from "../engine/session.ts";
import { parseQuery, shorten, splitLink } from "../links/link.ts";
import { fitsInLink, pack, type Sources, unpack } from "../links/packing.ts";
import { type CompileError, compileError } from "./compile-error.ts";
import { type Edit, EditSet, isShaderItem } from "./edit-set.ts";
import type { LessonStore, Version } from "./store.ts";

const isEmpty = (sources: Sources) => Object.keys(sources).length === 0;

export class ShaderEdits {
  /** Those that the GPU has. */
  running: Sources = {};
  /** A student's function, in its file. It lies over `running`, and is in no link and no store. */
  standIn: Sources = {};
  /** After a lost context. A shader that hangs the GPU would lose every new one too. */
  isSuspended = false;
  /** Why the drafts are not what runs. */
  error: Partial<CompileError> | undefined;
  /** Why some draw of this frame uses the originals although the edits run. */
  frameError: CompileError | undefined;
  #watchesFrames = false;
  #set: EditSet | undefined;
  /** A link's edits, until the reader agrees to them. */
  #offered: Sources | undefined;

  constructor(
    private readonly session: Session,
    private readonly store: LessonStore,
    private readonly notices: Notices,
  ) {
    session.on("lost", () => this.#suspend(), true);
  }

  /** Of the programs drawn with so far or, with `all`, under any setting. That needs a context. */
  originals(all = false): Sources {
    return JSON.parse(this.session.call((player) => player.shaders(all)));
  }

  /** Returns why not. It lasts until the reader's own edits next change. */
  async setStandIn(standIn: Sources): Promise<CompileError | undefined> {
    const { session } = this;
    const isSame = JSON.stringify(standIn) === JSON.stringify(this.standIn);
    if (isSame || session.signal.aborted) return undefined;
    const sources = { ...this.running, ...standIn };
    const give = (player: Player) =>
      player.set_edits(Object.keys(sources), Object.values(sources), false);
    // Taking it out needs no frame, and so happens at once.
    const refusal = isEmpty(standIn) ? session.call(give) : await session.drawn(give);
    if (refusal) return compileError(refusal, sources, session);
    this.standIn = standIn;
    this.#watchFrames();
    session.painter.wake();
    session.emit("work", undefined);
    return undefined;
  }

  /** Every source that is not the original. */
  get inUse(): Sources {
    return { ...this.running, ...this.standIn };
  }

  get drafts(): Sources {
    return this.#set?.sources("draft") ?? {};
  }

  /** Whether the reader has edits of their own that another set has taken the place of. */
  get hasOwnAside(): boolean {
    return this.#set?.borrowed !== undefined && this.store.items.some(isShaderItem);
  }

  /** After a link has been opened and drawn: brings back the reader's edits, and offers the link's. */
  async open(): Promise<void> {
    const linked = this.session.options.shader;
    const offered = linked === undefined ? undefined : await unpack(linked);
    const isAmongOurs = () => {
      const compiled = this.#set?.sources("compiled") ?? {};
      return offered && Object.keys(offered).every((path) => offered[path] === compiled[path]);
    };
    // What one link brought does not outlast it.
    if (!this.#set || (this.#set.borrowed && !isAmongOurs())) await this.useOwn();
    if (linked !== undefined && !offered) this.session.notify(this.session.say("edits.unreadable"));
    this.#offered = isAmongOurs() ? undefined : offered;
    // Meanwhile the shaders that do run take what they can. The link may be just an edit behind them.
    if (this.#offered || this.isSuspended) this.session.acceptLink(this.session.waiting);
    else this.session.takeWaiting();
    // Until the reader agrees they do not run, but the link still carries them.
    await this.#updateLink(this.#offered && linked);
    this.announce();
  }

  async useOwn(): Promise<void> {
    const set = new EditSet(this.store);
    const sources = set.sources("compiled");
    const isSuspended = !isEmpty(sources) && this.store.get("suspended") === true;
    await this.#use(set, sources, isSuspended);
    // The page may have been left between a keystroke and its compiling.
    if (isSuspended || JSON.stringify(this.drafts) === JSON.stringify(this.running)) return;
    await this.compile();
    this.announce();
  }

  /** What was good when it was stored or sent may break a variant. Only that then falls back. */
  async #use(set: EditSet, sources: Sources, suspended = false): Promise<void> {
    this.#set = set;
    this.isSuspended = suspended;
    this.error = suspended ? undefined : await this.#run(sources, false);
    if (suspended || this.error) await this.#run({}, false);
    else if (set.borrowed) set.accept(sources);
    await this.#updateLink();
    this.announce();
  }

  /** For `setShader`: a source that is refused changes nothing. */
  async set(path: string, source: string): Promise<void> {
    const { say } = this.session;
    const originals = await this.session.drawn(() => this.originals(true));
    const paths = Object.keys(originals);
    if (!paths.includes(path))
      throw new Error(
        say("edits.unknownPath", { path: shorten(String(path)), paths: paths.join(", ") }),
      );
    if (typeof source !== "string") throw new Error(say("edits.notText"));
    const { [path]: _, ...others } = this.#set?.sources("compiled") ?? {};
    const draft = source === originals[path] ? undefined : source;
    const sources = draft === undefined ? others : { ...others, [path]: draft };
    const error = await this.#run(sources, true);
    if (error) throw error;
    this.#set?.write(path, draft, { replaces: true });
    await this.#accept(sources);
  }

  /** For the editor. The text is stored at once; `compile` then tries it. */
  type(path: string, draft: string | undefined, replaces = false): void {
    this.#set?.write(path, draft, { typed: true, replaces });
  }

  /** All drafts are tried together, since one change may span two files. */
  async compile(): Promise<void> {
    const { drafts } = this;
    this.error = await this.#run(drafts, true);
    if (this.error) this.session.emit("work", undefined);
    else await this.#accept(drafts);
  }

  versions(path: string): Version<Edit>[] {
    return this.store.versions<Edit>(path).filter(({ value }) => value.draft !== this.drafts[path]);
  }

  async #accept(sources: Sources): Promise<void> {
    this.#set?.accept(sources);
    if (this.#offered || this.isSuspended) this.session.takeWaiting();
    this.#setSuspended(false);
    this.error = this.#offered = undefined;
    this.notices.drop("edits.state");
    this.notices.drop("edits.offer");
    await this.#updateLink();
    this.session.emit("work", undefined);
  }

  /** Returns why not. With `all`, they must compile under every setting of the lesson. */
  async #run(sources: Sources, all: boolean): Promise<Error | undefined> {
    const { session } = this;
    if (isEmpty(sources) && isEmpty(this.inUse)) return undefined;
    if (!fitsInLink(sources)) return new Error(session.say("edits.tooLong"));
    const refusal = await session.drawn((player) =>
      player.set_edits(Object.keys(sources), Object.values(sources), all),
    );
    if (refusal) return compileError(refusal, sources, session);
    [this.running, this.standIn] = [sources, {}];
    this.#watchFrames();
    // The uniforms may be others now.
    if (session.declares) session.takeInput();
    session.painter.wake();
    return undefined;
  }

  async #updateLink(offered?: string): Promise<void> {
    const { running, session } = this;
    const sources = this.isSuspended ? (this.#set?.sources("compiled") ?? {}) : running;
    const packed = offered ?? (isEmpty(sources) ? undefined : await pack(sources));
    if (running !== this.running || session.signal.aborted) return;
    session.options.shader = packed;
    session.emit("change", undefined);
  }

  #suspend(): void {
    if (isEmpty(this.inUse)) return;
    const { session } = this;
    if (!isEmpty(this.running)) {
      this.#setSuspended(true);
      if (session.declares) session.waiting = parseQuery(splitLink(session.link()).query).params;
    }
    [this.running, this.standIn] = [{}, {}];
    session.send((player) => player.set_edits([], [], false));
    this.announce();
  }

  #setSuspended(suspended: boolean): void {
    this.isSuspended = suspended;
    const stored = suspended && this.store.items.some(isShaderItem);
    if (stored !== (this.store.get("suspended") === true))
      this.store.put("suspended", stored || undefined);
  }

  /** From the first edit on. */
  #watchFrames(): void {
    if (!this.#watchesFrames) this.session.on("frame", () => this.#checkFrame(), true);
    this.#watchesFrames = true;
  }

  #checkFrame(): void {
    const { session, inUse } = this;
    if (isEmpty(inUse) && !this.frameError) return;
    const refusal = session.call((player) => player.shader_error());
    const error = refusal ? compileError(refusal, inUse, session) : undefined;
    if (error?.message === this.frameError?.message) return;
    this.frameError = error;
    this.notices.drop("edits.frame");
    if (error) session.notify(session.say("edits.partly", { cause: error.message }), "edits.frame");
    session.emit("work", undefined);
  }

  /** Says what is running, and offers what else could be. */
  announce(): void {
    const { session, notices, store } = this;
    const { say } = session;
    const offer = (label: string, work: () => Promise<void>) =>
      button(say(label), () => work().catch((error) => session.report(error)));
    const originals = offer("edits.original", () => this.#use(new EditSet(store, {}), {}));
    const own = this.hasOwnAside && offer("edits.own", () => this.useOwn());
    const tell = (key: string, ...ways: (HTMLElement | false)[]) =>
      notices.show("edits.state", say(key, { cause: this.error?.message }), ...ways);

    notices.drop("edits");
    this.frameError = undefined;
    const resume = () => this.#resume();
    if (this.isSuspended) tell("edits.suspended", offer("edits.resume", resume));
    else if (this.error && isEmpty(this.running)) {
      session.notify(say("edits.broken", { cause: this.error.message }), "edits.state");
      tell("edits.broken", own);
    } else if (!isEmpty(this.running))
      tell(this.#set?.borrowed ? "edits.linked" : "edits.restored", own, originals);
    else if (own) tell("edits.aside", own);

    const offered = this.#offered;
    if (offered) {
      const files = Object.entries(offered);
      const code = files.flatMap(([path, text]) => [h("b", {}, path), h("pre", {}, text)]);
      const run = async () => {
        this.#offered = undefined;
        await this.#use(new EditSet(store, offered), offered);
        session.takeWaiting();
      };
      notices.show(
        "edits.offer",
        say("edits.offer", { paths: files.map(([path]) => shorten(path)).join(", ") }),
        offer("edits.run", run),
        h("details", {}, h("summary", {}, say("edits.read")), h("div", { tabindex: 0 }, ...code)),
      );
    }
    session.emit("work", undefined);
  }

  async #resume(): Promise<void> {
    const set = this.#set ?? new EditSet(this.store);
    this.#setSuspended(false);
    await this.#use(set, set.sources("compiled"));
    this.session.takeWaiting();
  }
}
