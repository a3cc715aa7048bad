/** Draws a lesson when it is in view or asked for, as well as the device can keep up with. */

import { Fault } from "../words/words.ts";
import type { Player } from "./engine.ts";
import type { Instance } from "./instance.ts";
import { DREW, MOVES, TAKES_TIMING, WENT_OFFSCREEN } from "./news.ts";
import { Pace } from "./pace.ts";
import { Quality } from "./quality.ts";
import { Surface } from "./surface.ts";

const LARGEST_CANVAS = 4096;
/** One method call or one scroll is often followed by another. */
const RELEASE_WAIT_MS = 1000;
/** A drag that halts for this long gets its full quality back. */
const SETTLE_SECONDS = 0.25;

type Activity = "still" | "dragged" | "moving";

/** What is painted. */
export interface Subject {
  readonly playing: boolean;
  /** A seek owns the clock. */
  readonly seeking: boolean;
  /** Another object after each change. */
  readonly params: object;
  /** Gets the bits in which the player has answered. */
  hear(news: number): void;
  lostContext(): void;
}

export class Painter {
  readonly surface = new Surface(this);
  /** The canvas in device pixels. */
  size = { width: 640, height: 400, scale: 1 };
  /** How much larger than it is laid out the canvas shows, as on a slide. */
  magnification = 1;
  #visible = false;
  #frames = 0;
  #isAwake = false;
  /** Of the last animation frame, unless a rest has followed it. */
  #lastTime: number | undefined;
  /** What the last animation frame found, and what the player answered in it. */
  readonly #last: { activity: Activity; params?: object; news: number } = {
    activity: "still",
    news: 0,
  };
  #stillSeconds = 0;
  #wentOffscreen = false;
  /** Spares each frame asking the canvas for its size. */
  #isFitted = false;
  #releaseTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #pace = new Pace();
  readonly #quality: Quality;

  constructor(
    private readonly instance: Instance,
    private readonly subject: Subject,
    pixelArt: boolean,
  ) {
    this.#quality = new Quality(pixelArt);
    this.#tellPlayer();
  }

  /** Draws now, on screen or not, and then runs `use` with a context in hand. */
  paintAnd<T>(use: (player: Player) => T): T {
    // What is read from a context that was lost meanwhile is all zeros.
    for (let tries = 0; tries < 2; tries++) {
      this.#demandContext();
      if (!this.subject.playing) this.#rest();
      this.#renderNow();
      const result = this.instance.call(use);
      if (!this.surface.live) continue;
      if (this.#visible) this.wake();
      else this.#releaseSoon();
      return result;
    }
    throw new Fault("fault.lost");
  }

  /** For a subject that may be huge. Resolves when it shows, or when nobody is looking. */
  async paintGently(stop?: AbortSignal): Promise<void> {
    if (!this.#visible) return;
    this.claim();
    this.#last.news = this.#advanceAndRender(0);
    const frame = this.#frames;
    const isAwaited = () => this.#visible && !document.hidden && !stop?.aborted;
    while (isAwaited() && frame === this.#frames && this.#offscreenIsReady() !== undefined)
      await new Promise((resolve) => setTimeout(resolve, 5));
  }

  #demandContext(): void {
    this.instance.guard(() => this.surface.demand());
  }

  /** The reader is using this lesson, so it goes before any other that wants a context. */
  claim(): void {
    this.#demandContext();
    this.wake();
  }

  #releaseSoon(): void {
    clearTimeout(this.#releaseTimer);
    this.#releaseTimer = setTimeout(() => this.#visible || this.surface.release(), RELEASE_WAIT_MS);
  }

  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    if (visible === this.#visible) return;
    this.#visible = visible;
    if (visible) this.wake();
    else this.#releaseSoon();
  }

  /** The canvas's size in CSS pixels. */
  resize(cssWidth: number, cssHeight: number): void {
    if (cssWidth < 1 || cssHeight < 1) return;
    const scale = Math.min(
      devicePixelRatio * this.magnification,
      LARGEST_CANVAS / Math.max(cssWidth, cssHeight),
    );
    const size = {
      width: Math.ceil(cssWidth * scale - 0.5),
      height: Math.ceil(cssHeight * scale - 0.5),
      scale,
    };
    if (JSON.stringify(size) === JSON.stringify(this.size)) return;
    this.size = size;
    this.#isFitted = false;
    this.#tellPlayer();
  }

  #tellPlayer(): void {
    const { width, height, scale } = this.size;
    const { multisample, resolution } = this.#quality;
    this.#send((player) => {
      player.resize(width, height, scale, multisample);
      player.set_resolution(resolution);
    });
    this.wake();
  }

  #send(use: (player: Player) => void): void {
    this.instance.guard(() => this.instance.call(use));
  }

  contextChanged(context?: WebGL2RenderingContext): void {
    this.#isFitted = false;
    this.#send((player) => (context ? player.attach(context) : player.detach()));
    if (context) this.wake();
  }

  contextLost(): void {
    this.contextChanged();
    this.subject.lostContext();
  }

  redraw(): void {
    this.#quality.restore();
    this.#tellPlayer();
    this.instance.guard(() => this.#renderNow());
  }

  wake(): void {
    if (this.#isAwake || !this.#visible || this.instance.stopped) return;
    this.#isAwake = true;
    requestAnimationFrame(this.#onFrame);
  }

  /** The frames go on for as long as each wants the next. */
  readonly #onFrame = (now: number): void => {
    const seconds = (now - (this.#lastTime ?? now)) / 1000;
    this.#isAwake = false;
    this.#lastTime = undefined;
    try {
      if (!this.#frame(seconds)) return;
      this.#lastTime = now;
      this.wake();
    } catch (error) {
      this.instance.fail(error);
    }
  };

  /** `seconds` is 0 on the first frame after a rest. Says whether it wants the next frame too. */
  #frame(seconds: number): boolean {
    if (!this.#visible || this.instance.stopped || this.subject.seeking) return false;
    // With every context taken, a lesson that has never drawn borrows one for its still.
    if (this.#frames === 0) this.surface.demand();
    if (!this.surface.request()) return false;
    if (this.#waitForOffscreen(seconds)) return true;
    return this.#animate(this.#pace.admit(seconds, (this.#last.news & DREW) !== 0));
  }

  /** Says whether a frame is being drawn offscreen. The page gets to show it before the next is begun. */
  #waitForOffscreen(seconds: number): boolean {
    const isReady = this.#offscreenIsReady();
    if (isReady === undefined) return false;
    this.#pace.wait(seconds);
    if (isReady) {
      this.#fitCanvas();
      this.instance.call((player) => player.present());
    }
    return true;
  }

  #offscreenIsReady(): boolean | undefined {
    return this.#wentOffscreen
      ? this.instance.call((player) => player.offscreen_is_ready())
      : undefined;
  }

  /** Says whether it wants the next frame too. */
  #animate(seconds: number): boolean {
    const { subject } = this;
    const last = this.#last;
    const began = last.news & TAKES_TIMING && performance.now();
    const isRunning = last.activity === "moving" && subject.playing;
    const news = this.#advanceAndRender(isRunning ? seconds : 0);
    const moves = (news & MOVES) !== 0 && subject.playing;
    const { params } = subject;
    const activity = moves ? "moving" : params === last.params ? "still" : "dragged";
    const goesOn = activity === last.activity;

    this.#stillSeconds = goesOn && activity === "still" ? this.#stillSeconds + seconds : 0;
    const hasStopped = last.activity === "moving" && !moves;
    if (hasStopped || this.#stillSeconds >= SETTLE_SECONDS) this.#rest();
    const drewBefore = last.news & DREW;
    last.activity = activity;
    last.params = params;
    last.news = news;

    // Frames in a row tell what the device can do, whether the clock or a drag calls for them.
    if (goesOn && activity !== "still" && drewBefore && seconds > 0) {
      if (moves && began) this.#reportTiming(performance.now() - began);
      if (this.#quality.record(this.#pace.latest)) this.#tellPlayer();
    }
    return moves || (news & DREW) !== 0 || !this.#quality.isBest;
  }

  #advanceAndRender(seconds: number): number {
    // A new size blanks the canvas, so for a slow frame that waits until the frame is ready.
    const fitsLater = this.#wentOffscreen && !this.#canvasFits;
    if (!this.#isFitted && !fitsLater) this.#fitCanvas();
    return this.#passOn(this.instance.animate(seconds, fitsLater || this.#pace.stalls));
  }

  #renderNow(): void {
    this.#fitCanvas();
    this.#passOn(this.instance.call((player) => player.render()));
  }

  #passOn(news: number): number {
    if (news & DREW) {
      this.#frames += 1;
      this.#wentOffscreen = (news & WENT_OFFSCREEN) !== 0;
    }
    this.subject.hear(news);
    return news;
  }

  get #canvasFits(): boolean {
    const { width, height } = this.surface.canvas;
    return width === this.size.width && height === this.size.height;
  }

  #fitCanvas(): void {
    const { width, height } = this.size;
    if (!this.#canvasFits) Object.assign(this.surface.canvas, { width, height });
    this.#isFitted = true;
  }

  #reportTiming(work: number): void {
    const pace = this.#pace;
    if (pace.record(work))
      this.instance.call((player) => player.report_timing(pace.work, pace.interval));
  }

  /** A picture that stands still is drawn at its best. */
  #rest(): void {
    if (this.#quality.restore()) this.#tellPlayer();
  }
}
