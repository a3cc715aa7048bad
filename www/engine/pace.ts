/** How long recent frames took. */

/** The longest that simulating may hold up one frame, or one slice of a seek. */
export const BUDGET_MS = 12;

/** Without a GPU, a frame that is drawn straight to the canvas holds up the page for as long. */
const STALL_MS = 200;

/** Figures that change more often than this cannot be read. */
const REPORT_MS = 250;

function smooth(average: number, latest: number): number {
  return average ? average + (latest - average) * 0.1 : latest;
}

export class Pace {
  /** Milliseconds on the main thread, smoothed. */
  work = 0;
  /** Milliseconds that a frame takes in all, smoothed. */
  interval = 0;
  /** Milliseconds that the last frame took. */
  latest = 0;
  #waited = 0;
  #unreported = REPORT_MS;

  get stalls(): boolean {
    return this.latest > STALL_MS;
  }

  /** Hears of an animation frame that went on waiting for the renderer. */
  wait(seconds: number): void {
    this.#waited += seconds;
  }

  /** Hears of one that is free to draw. Returns the seconds since the last such. */
  admit(seconds: number, drewLast: boolean): number {
    const passed = this.#waited + seconds;
    this.#waited = 0;
    if (drewLast && passed > 0) this.latest = passed * 1000;
    return passed;
  }

  /** Says whether it is time to show the averages again. */
  record(work: number): boolean {
    this.work = smooth(this.work, work);
    this.interval = smooth(this.interval, this.latest);
    const isDue = this.#unreported >= REPORT_MS;
    this.#unreported = this.latest + (isDue ? 0 : this.#unreported);
    return isDue;
  }
}
