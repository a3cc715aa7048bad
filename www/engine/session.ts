/** One running lesson: its parameters, its clock and its link. It knows nothing of the controls. */

import type { Options, Pair } from "../links/link.ts";
import { LinkWriter, type Moment } from "../links/link-writer.ts";
import { refusal } from "../links/params.ts";
import type { Lesson, Notes, OpenFile, ParamTexts, Section, Standing, Stop } from "../types.ts";
import type { Say } from "../words/template.ts";
import { messageOf } from "../words/words.ts";
import { breathe } from "./breathe.ts";
import { Emitter } from "./emitter.ts";
import type { Player } from "./engine.ts";
import { Instance } from "./instance.ts";
import { downloadLesson, downloadTexts } from "./lesson-files.ts";
import { DREW, HAS_CHANGED, HAS_OVERLAY, HAS_REQUESTS } from "./news.ts";
import { BUDGET_MS } from "./pace.ts";
import { Painter } from "./painter.ts";
import { Services } from "./services.ts";

type Parts = Pick<Awaited<ReturnType<typeof downloadLesson>>, "art" | "engine">;

export interface Notice {
  message: string;
  /** A later notice on this topic replaces it, and it goes once the matter is mended. */
  topic?: string;
}

interface Events {
  /** Parameters, or anything else that the link holds. */
  change: undefined;
  /** The old values of the settings that a pitfall has brought its own for. */
  staged: ParamTexts;
  /** Which shaders run, or what is stored. */
  work: undefined;
  frame: undefined;
  notice: Notice;
  /** The browser has taken the context away. */
  lost: undefined;
  /** The lesson has stopped for good. */
  fault: Error;
}

export class Session extends Emitter<Events> {
  readonly painter: Painter;
  readonly services: Services;
  options: Options = {};
  params: ParamTexts = {};
  /** The section of the text whose state the parameters start from. A released link has none. */
  section: Section | undefined;
  /** The reader's own file, if one is open. */
  file: OpenFile | undefined;
  /** Values for uniforms that only shader edits declare, kept while those do not run. */
  waiting: Pair[] = [];
  playing = false;
  inspecting = false;
  seeking = false;
  /** Whether the last frame has any label, handle or message. */
  hasOverlay = false;
  readonly #links = new LinkWriter();
  #declared: string | undefined;
  #notes: Notes | undefined;
  #standing: Standing | undefined;
  readonly #instance: Instance;
  readonly #closing = new AbortController();
  /** Unset once it is closed, so that the engine's memory can be collected. */
  #parts: Parts | undefined;

  static async load(id: string, language: string): Promise<Session> {
    const { lesson, say, ...parts } = await downloadLesson(id, language);
    return new Session(lesson, language, say, parts);
  }

  /** Another run of the lesson, with nothing of the reader's in it. It takes no waiting. */
  twin(): Session {
    return new Session(this.lesson, this.language, this.say, this.#parts as Parts);
  }

  private constructor(
    public lesson: Lesson,
    public language: string,
    public say: Say,
    parts: Parts,
  ) {
    super();
    this.#parts = parts;
    const { art, engine } = parts;
    const { id, runsOn = id, shader } = lesson.schema;
    const player = new engine.exports.Player(runsOn);
    if (shader) player.author(shader.folder, shader.scene, shader.source);
    this.#instance = new Instance(player, engine, (error) => {
      this.emit("fault", error);
      this.close();
    });
    this.painter = new Painter(this.#instance, this, lesson.schema.pixelArt);
    this.services = new Services(
      { lesson, notify: (message) => this.notify(message), signal: this.signal },
      (name, { text = "", image }) =>
        this.send((player) =>
          player.reply(name, text, image?.width ?? 0, image?.height ?? 0, bytesOf(image)),
        ),
      (error) => this.report(error, "download"),
    );
    this.call((player) => {
      for (const { path, image } of art)
        player.add_art(path, image.width, image.height, image.rgba);
    });
    this.#readParams();
  }

  /** Aborted once the lesson is closed or has failed. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  notify(message: string, topic?: string): void {
    this.emit("notice", { message, topic });
  }

  /** Shows an error that does not stop the lesson. */
  report(error: unknown, topic?: string): void {
    this.notify(messageOf(error, this.say), topic);
  }

  call<T>(use: (player: Player) => T): T {
    return this.#instance.call(use);
  }

  /** Passes an event on, and draws what comes of it. */
  send(use: (player: Player) => unknown): void {
    this.#instance.guard(() => this.call(use));
    this.painter.wake();
  }

  #changed(): void {
    this.emit("change", undefined);
    this.painter.wake();
  }

  /** Leaves its view, and keeps its state for another. */
  suspend(): void {
    this.dropListeners(false);
    this.inspecting = this.painter.visible = false;
    this.painter.surface.release(false);
  }

  async translate(language: string): Promise<void> {
    const [lesson, say] = await downloadTexts(this.lesson.schema.id, language);
    this.services.host.lesson = lesson;
    Object.assign(this, { lesson, language, say });
    this.#declared = undefined;
    this.#readParams();
  }

  close(): void {
    this.painter.surface.release(false);
    this.#instance.close();
    this.#parts = undefined;
    this.dropListeners(true);
    this.#closing.abort();
  }

  /** Why a parameter cannot take a text, if it cannot. */
  refusal(pair: Pair): string | undefined {
    return this.call((player) => refusal(player, this.lesson.schema, pair, this.say));
  }

  /** Sets all of them or, if one is refused, none. */
  setParams(pairs: Pair[]): void {
    const refusals = pairs.flatMap((pair) => this.refusal(pair) ?? []);
    if (refusals.length > 0) throw new Error(refusals.join(" "));
    this.waiting = this.waiting.filter(([name]) => !pairs.some(([set]) => set === name));
    this.emit("staged", this.#apply(pairs));
  }

  /** For values that were once good. An edit may since have taken their uniforms away. */
  restoreParams(pairs: Pair[]): void {
    this.setParams(pairs.filter((pair) => !this.refusal(pair)));
  }

  /** Whether its shaders' uniforms are among its parameters. */
  get declares(): boolean {
    return this.#declared !== undefined;
  }

  /** Once it is settled which shaders run. */
  takeWaiting(): void {
    const pairs = this.waiting.splice(0);
    if (pairs.length > 0) for (const notice of this.acceptLink(pairs)) this.emit("notice", notice);
  }

  /** Sets those that it can, and says why it could not set the others. */
  acceptLink(pairs: Pair[]): Notice[] {
    const refusals = pairs.map((pair) => this.refusal(pair));
    this.#apply(pairs.filter((_, index) => !refusals[index]));
    return refusals.flatMap((message, index) =>
      message ? { message, topic: `param.${pairs[index]?.[0].toLowerCase()}` } : [],
    );
  }

  #apply(pairs: Pair[]): ParamTexts {
    const [names, texts] = [pairs.map(([name]) => name), pairs.map(([, text]) => text)];
    const staged = JSON.parse(this.call((player) => player.apply(names, texts)));
    this.#readParams();
    this.#changed();
    return staged;
  }

  #readParams(): void {
    const { lesson } = this;
    const declared = this.call((player) => player.declared());
    if (declared && declared !== this.#declared)
      this.lesson = { ...lesson, schema: { ...lesson.schema, params: JSON.parse(declared) } };
    this.#declared = declared;
    this.params = JSON.parse(this.call((player) => player.params()));
    this.#standing = undefined;
  }

  get standing(): Standing {
    this.#standing ??= JSON.parse(this.call((player) => player.standing())) as Standing;
    return this.#standing;
  }

  /** Every parameter as it is with no link. */
  get defaults(): Pair[] {
    const { params } = this.lesson.schema;
    return params.map(({ name, default: text }) => [name, this.file?.params[name] ?? text]);
  }

  /** Before its parameters are set, so that whoever hears of those knows whose they are. */
  enter(section: Section | undefined): void {
    this.section = section;
    Object.assign(this.options, { section: section?.id, exercise: section?.exercise });
    this.send((player) => player.omit(section?.omit.join("\n") ?? ""));
  }

  /** Takes on a link's state, apart from its tick. Returns what had to be left out. */
  open(options: Options, pairs: Pair[], section?: Section): Notice[] {
    this.options = options;
    this.enter(section);
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.playing = options.paused ? ["0", "false"].includes(options.paused) : !reducedMotion;
    this.#apply(this.defaults);
    const refusals = this.acceptLink(pairs);
    this.view({});
    this.restart();
    this.waiting = this.declares ? [...pairs] : [];
    return this.declares ? [] : refusals;
  }

  /** Shows a file that has been read or, with none, the built-in subject again. */
  showFile(file?: Omit<OpenFile, "params">, data?: Uint8Array): void {
    const before = this.params;
    this.call((player) => player.open(file?.kind ?? "", data));
    this.#readParams();
    const set = Object.entries(this.params).filter(
      ([name, value]) => value !== before[name] || value === this.file?.params[name],
    );
    this.file = file && { ...file, params: Object.fromEntries(set) };
    this.options.src = file?.src;
    this.#changed();
  }

  /** Chooses a buffer, or the draw after which the frame stops. */
  view(change: Pick<Options, "view" | "draw">): void {
    Object.assign(this.options, change, "draw" in change && { draw_name: undefined });
    if (this.options.view === "color") this.options.view = undefined;
    const { view = "color", draw, draw_name } = this.options;
    this.send((player) => {
      player.set_view(view, draw, this.inspecting);
      player.name_stop(draw_name);
    });
    this.emit("change", undefined);
  }

  link(): string {
    return this.#links.write(this, this.moment);
  }

  get moment(): Moment {
    return this.call((player) => {
      const replay = this.playing ? "" : player.replay();
      // A picture that has come to rest may still owe its look to the ticks behind it.
      const isHeld = !this.playing && (player.moves() || replay !== "");
      return { tick: isHeld ? player.tick() : 0, replay };
    });
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    this.#changed();
  }

  restart(): void {
    this.call((player) => player.restart(this.options.seed ?? 0));
    this.#changed();
  }

  /** Runs ticks in slices, so that the page stays alive. `proceed` hears the share done, and can cancel. */
  async seek(ticks: number, proceed: (share: number) => boolean, replay?: string): Promise<void> {
    if (replay && !this.call((player) => player.begin_replay(replay)))
      this.notify(this.say("link.badReplay"));
    this.seeking = true;
    try {
      let done = 0;
      for (;;) {
        done += this.call((player) => player.step(ticks - done, BUDGET_MS));
        if (done >= ticks) break;
        await breathe();
        if (!proceed(done / ticks)) break;
      }
      if (replay) this.call((player) => player.end_replay());
    } finally {
      this.seeking = false;
    }
    this.#changed();
  }

  /** Waits for whatever the lesson has asked of the browser. */
  async settle(): Promise<void> {
    for (this.takeInput(); this.services.isBusy; this.takeInput()) await this.services.settled();
  }

  /** Brings the picture up to date, on screen or not, and then runs `use` with a context in hand. */
  async drawn<T>(use: (player: Player) => T): Promise<T> {
    await this.settle();
    return this.painter.paintAnd(use);
  }

  /** Has the lesson take its input, with no time passing. */
  takeInput(): void {
    this.hear(this.call((player) => player.advance(0, BUDGET_MS)));
  }

  hear(news: number): void {
    if (news & HAS_CHANGED) this.#takeChange();
    if (news & HAS_REQUESTS) this.#takeRequests();
    if (news & DREW) this.#painted((news & HAS_OVERLAY) !== 0);
  }

  #takeChange(): void {
    this.#readParams();
    this.#changed();
  }

  #takeRequests(): void {
    const requests = this.call((player) => player.take_requests());
    for (const [name, request] of JSON.parse(requests ?? "[]")) this.services.ask(name, request);
  }

  #painted(hasOverlay: boolean): void {
    this.hasOverlay = hasOverlay;
    this.#notes = undefined;
    if (this.options.draw !== undefined) this.#followStop();
    this.emit("frame", undefined);
  }

  /** The draw keeps its name, while its number changes with the view. */
  #followStop(): void {
    const { options } = this;
    const { number, name }: Stop = JSON.parse(this.call((player) => player.stop()) ?? "{}");
    if (!name || (options.draw === number && options.draw_name)) return;
    options.draw = number;
    options.draw_name ??= name;
    this.emit("change", undefined);
  }

  /** Of the last frame. They are fetched when first asked for: a bare picture has no use for them. */
  get notes(): Notes {
    this.#notes ??= JSON.parse(this.call((player) => player.notes())) as Notes;
    return this.#notes;
  }

  lostContext(): void {
    this.emit("lost", undefined);
  }
}

function bytesOf(image: ImageData | undefined): Uint8Array {
  return image ? new Uint8Array(image.data.buffer) : new Uint8Array();
}
