/** How long recent frames took, and whether the device can afford multisampling. */

/** Below 25 frames a second, smooth motion is worth more than smooth edges. */
const SLOW_FRAME_MS = 40;
const SLOW_FRAMES_IN_A_ROW = 6;

export class Pace {
  /** Milliseconds on the main thread, smoothed. */
  work = 0;
  /** Milliseconds from one frame to the next, smoothed. */
  interval = 0;
  #slowFrames = 0;

  /** Once true, it stays so until the lesson rests: turning multisampling back on would undo the cure. */
  get struggling(): boolean {
    return this.#slowFrames >= SLOW_FRAMES_IN_A_ROW;
  }

  record(work: number, interval: number): void {
    const smooth = (average: number, latest: number) =>
      average ? average + (latest - average) * 0.1 : latest;
    this.work = smooth(this.work, work);
    this.interval = smooth(this.interval, interval);
    if (!this.struggling) this.#slowFrames = interval > SLOW_FRAME_MS ? this.#slowFrames + 1 : 0;
  }

  rest(): void {
    this.#slowFrames = 0;
  }
}
