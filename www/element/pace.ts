/** How long recent frames took, and what a device that cannot keep up should be spared. */

/** Below 25 frames a second, smooth motion is worth more than smooth edges. */
const SLOW_FRAME_MS = 40;
const SLOW_FRAMES_IN_A_ROW = 6;
/** A software renderer holds up the whole page while it draws. Frames this long need gaps. */
const STALL_MS = 200;
const LONGEST_GAP_MS = 1500;

export class Pace {
  /** Milliseconds on the main thread, smoothed. */
  work = 0;
  /** Milliseconds that a frame takes in all, smoothed, without any gap after it. */
  interval = 0;
  #slowFrames = 0;
  /** Since the last frame was drawn: the milliseconds that passed, and the longest of the waits. */
  #elapsed = 0;
  #longest = 0;
  #lastLongest = 0;

  /** Once true, it stays so until the lesson rests: multisampling again would undo the cure. */
  get struggling(): boolean {
    return this.#slowFrames >= SLOW_FRAMES_IN_A_ROW;
  }

  /**
   * Hears of an animation frame. Returns the seconds to simulate, or `undefined` to leave this
   * frame to the rest of the page, which so gets about half of the time.
   */
  admit(seconds: number): number | undefined {
    this.#elapsed += seconds * 1000;
    this.#longest = Math.max(this.#longest, seconds * 1000);
    // One long wait may only have been a hidden tab.
    const stall = Math.min(this.#longest, this.#lastLongest);
    const gap = stall > STALL_MS ? Math.min(stall, LONGEST_GAP_MS) : 0;
    if (this.#elapsed < this.#longest + gap) return undefined;
    const admitted = this.#elapsed / 1000;
    this.#lastLongest = this.#longest;
    this.#elapsed = this.#longest = 0;
    return admitted;
  }

  /** After an admitted frame. */
  record(work: number): void {
    const smooth = (average: number, latest: number) =>
      average ? average + (latest - average) * 0.1 : latest;
    this.work = smooth(this.work, work);
    this.interval = smooth(this.interval, this.#lastLongest);
    if (!this.struggling)
      this.#slowFrames = this.#lastLongest > SLOW_FRAME_MS ? this.#slowFrames + 1 : 0;
  }

  rest(): void {
    this.#slowFrames = this.#lastLongest = 0;
  }
}
