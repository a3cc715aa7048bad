/** One running lesson: its parameters, its clock and its link. It knows nothing of the controls. */

import { downloadLesson, downloadTexts } from "./download.ts";
import type { Player } from "./engine.ts";
import { Instance } from "./instance.ts";
import type { Options, Pair } from "./link.ts";
import { LinkWriter } from "./link-writer.ts";
import { breathe } from "./loop.ts";
import { Painter } from "./painter.ts";
import { neededByPitfalls, refusal } from "./params.ts";
import { Services } from "./services.ts";
import type { Say } from "./template.ts";
import type { Lesson, Notes, OpenFile, ParamTexts } from "./types.ts";
import { messageOf } from "./words.ts";

/** The longest that simulating may hold up one frame, or one slice of a seek. */
const BUDGET_MS = 12;

interface Events {
  /** Parameters, or anything else that the link holds. */
  change: undefined;
  frame: undefined;
  notice: string;
  /** The browser has taken the context away. */
  lost: undefined;
  /** The lesson has stopped for good. */
  fault: Error;
}

export class Session {
  readonly painter: Painter;
  options: Options = {};
  params: ParamTexts = {};
  /** The reader's own file, if one is open. */
  file: OpenFile | undefined;
  playing = false;
  inspecting = false;
  seeking = false;
  readonly #links = new LinkWriter();
  #notes: Notes | undefined;
  readonly #instance: Instance;
  #listeners: { [Name in keyof Events]?: ((detail: Events[Name]) => void)[] } = {};
  readonly #closing = new AbortController();
  readonly #services: Services;

  static async load(id: string, language: string): Promise<Session> {
    const { lesson, say, art, engine, panic } = await downloadLesson(id, language);
    const session = new Session(lesson, language, say, new engine.Player(id), panic);
    session.call((player) => {
      for (const { path, image } of art)
        player.add_art(path, image.width, image.height, bytesOf(image));
    });
    return session;
  }

  private constructor(
    public lesson: Lesson,
    public language: string,
    public say: Say,
    player: Player,
    panic: { message: string },
  ) {
    this.#instance = new Instance(player, panic, (error) => {
      this.emit("fault", error);
      this.close();
    });
    this.painter = new Painter(this.#instance, this, lesson.schema.pixelArt);
    const notify = (message: string) => this.emit("notice", message);
    this.#services = new Services(
      { lesson, notify, signal: this.signal },
      (name, { text = "", image }) =>
        this.send((player) =>
          player.reply(name, text, image?.width ?? 0, image?.height ?? 0, bytesOf(image)),
        ),
      (error) => this.report(error),
    );
  }

  /** Aborted once the lesson is closed or has failed. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): void {
    Object.assign(this.#listeners, { [name]: [...(this.#listeners[name] ?? []), listener] });
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) listener(detail);
  }

  /** Shows an error that does not stop the lesson. */
  report(error: unknown): void {
    this.emit("notice", messageOf(error, this.say));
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

  /** Leaves its view, but keeps the reader's file and work for `resume`. */
  suspend(): void {
    this.#listeners = {};
    this.inspecting = this.painter.visible = false;
    this.painter.surface.release(false);
  }

  async resume(language: string): Promise<this> {
    const [lesson, say] = await downloadTexts(this.lesson.schema.id, language);
    this.#services.host.lesson = lesson;
    return Object.assign(this, { lesson, language, say });
  }

  /** Whether the reader has sculpted or painted, which no link holds. */
  get edited(): boolean {
    return !this.signal.aborted && this.call((player) => player.edited());
  }

  /** With no multisampling, and at the canvas's size by default. */
  capture(width?: number, height?: number): Promise<ImageData> {
    return this.drawn((player) => {
      const { size } = this.painter;
      const aspect = size.width / size.height;
      const side = (length: number) => Math.min(4096, Math.max(1, Math.round(length)));
      const across = width ?? side((height ?? size.height) * aspect);
      const down = height ?? side(across / aspect);
      return new ImageData(new Uint8ClampedArray(player.capture(across, down)), across, down);
    });
  }

  close(): void {
    this.painter.surface.release(false);
    this.#instance.close();
    this.#listeners = {};
    this.#closing.abort();
  }

  #refusal(pair: Pair): string | undefined {
    return this.call((player) => refusal(player, this.lesson.schema, pair, this.say));
  }

  /** Sets all of them or, if one is refused, none. */
  setParams(pairs: Pair[]): void {
    const refusals = pairs.flatMap((pair) => this.#refusal(pair) ?? []);
    if (refusals.length > 0) throw new Error(refusals.join(" "));
    this.#accept(pairs);
  }

  /** For values that have been checked. */
  #accept(pairs: Pair[]): void {
    const before = this.params;
    this.#assign(pairs);
    this.#assign(neededByPitfalls(this.lesson.schema, pairs, this.params, before));
    this.#changed();
  }

  #assign(pairs: Pair[]): void {
    for (const [name, text] of pairs) this.call((player) => player.set_param(name, text));
    this.#readParams();
  }

  #readParams(): void {
    this.params = JSON.parse(this.call((player) => player.params()));
  }

  /** Takes on a link's state, apart from its tick. Returns what had to be left out. */
  open(options: Options, pairs: Pair[]): string[] {
    this.options = options;
    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.playing = options.paused ? ["0", "false"].includes(options.paused) : !reducedMotion;
    this.#assign(
      this.lesson.schema.params.map((spec) => [
        spec.name,
        this.file?.params[spec.name] ?? spec.default,
      ]),
    );
    const refusals = this.acceptLink(pairs);
    this.view({});
    this.restart();
    return refusals;
  }

  /** Sets those that it can, and says why it could not set the others. */
  acceptLink(pairs: Pair[]): string[] {
    const refusals = pairs.map((pair) => this.#refusal(pair));
    this.#accept(pairs.filter((_, index) => !refusals[index]));
    return refusals.flatMap((refusal) => refusal ?? []);
  }

  /** Shows a file that has been read or, with none, the built-in subject again. */
  showFile(file?: Omit<OpenFile, "params">, data?: Uint8Array): void {
    const before = this.params;
    this.call((player) => player.open(data));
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
    Object.assign(this.options, change);
    if (this.options.view === "color") this.options.view = undefined;
    const { view = "color", draw } = this.options;
    this.send((player) => player.set_view(view, draw, this.inspecting));
    this.emit("change", undefined);
  }

  link(): string {
    const held = !this.playing && this.call((player) => player.moves());
    return this.#links.write(this, held ? this.tick : 0);
  }

  get tick(): number {
    return this.call((player) => player.tick());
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
  async seek(ticks: number, proceed: (share: number) => boolean = () => true): Promise<void> {
    this.seeking = true;
    try {
      let done = 0;
      for (;;) {
        done += this.call((player) => player.step(ticks - done, BUDGET_MS));
        if (done >= ticks) break;
        await breathe();
        if (!proceed(done / ticks)) break;
      }
    } finally {
      this.seeking = false;
    }
    this.#changed();
  }

  /** Brings the picture up to date, on screen or not, and then runs `use` with a context in hand. */
  async drawn<T>(use: (player: Player) => T): Promise<T> {
    for (this.advance(0); this.#services.isBusy; this.advance(0)) await this.#services.settled();
    return this.painter.paintAnd(use);
  }

  advance(seconds: number): void {
    this.call((player) => player.advance(seconds, BUDGET_MS));
    if (this.call((player) => player.take_change())) {
      this.#readParams();
      this.#changed();
    }
    const requests = this.call((player) => player.take_requests());
    if (requests)
      for (const [name, request] of JSON.parse(requests)) this.#services.ask(name, request);
  }

  painted(): void {
    this.#notes = undefined;
    this.emit("frame", undefined);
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
