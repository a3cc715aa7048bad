/** Gives up multisampling and then resolution while frames run long, and takes them back after. */

/** The share of the canvas's width and height that is drawn, at each level. */
const RESOLUTIONS = [1, 1, 0.75, 0.5];
/** Below 25 frames a second, smooth motion is worth more than smooth edges. */
const SLOW_MS = 40;
/** A frame this quick may only be waiting for the display, which a low-power mode holds to 30 Hz. */
const QUICK_MS = 35;
/** A verdict takes this many frames, or half as many if they have already lasted this long. */
const VERDICT = { frames: 6, milliseconds: 400 };
/** Verdicts of "quick" in a row before a better level is tried. Each failed try doubles it. */
const FIRST_PATIENCE = 15;

export class Quality {
  #level = 0;
  /** A rest takes back only one level for good, so the next drag need not start from the top. */
  #resting = false;
  #recent: number[] = [];
  #quickVerdicts = 0;
  #patience = FIRST_PATIENCE;
  #recovered = false;
  /** How long a frame took at full resolution, and whether less of it has proved to be no cure. */
  #fullResolutionMs = 0;
  #futile = false;

  /** Pixel art scales by whole pixels, so it keeps its resolution. */
  constructor(private readonly pixelArt: boolean) {}

  get #shown(): number {
    return this.#resting ? 0 : this.#level;
  }

  get isBest(): boolean {
    return this.#shown === 0;
  }

  get multisample(): boolean {
    return this.isBest;
  }

  get resolution(): number {
    return RESOLUTIONS[this.#shown] ?? 1;
  }

  /** Hears how long a frame took, and says whether the level has changed. */
  record(milliseconds: number): boolean {
    // At the best level there is nothing to judge until a frame runs long.
    const isContent = this.#level === 0 && milliseconds < QUICK_MS && this.#recent.length === 0;
    if (isContent || this.pixelArt) return false;
    const before = this.#shown;
    if (this.#resting) this.#resting = false;
    else this.#recent.push(milliseconds);
    const count = this.#recent.length;
    const isLong = this.#recent.reduce((sum, time) => sum + time, 0) > VERDICT.milliseconds;
    if (count >= VERDICT.frames / (isLong ? 2 : 1))
      this.#judge(this.#recent.splice(0).sort((a, b) => a - b)[(count - 1) >> 1] ?? 0);
    return this.#shown !== before;
  }

  #judge(typical: number): void {
    if (this.resolution === 1) this.#fullResolutionMs = typical;
    this.#quickVerdicts = typical < QUICK_MS ? this.#quickVerdicts + 1 : 0;
    if (typical > SLOW_MS) this.#lower(typical);
    else if (this.#quickVerdicts >= this.#patience && this.#level > 0) this.#raise();
  }

  #lower(typical: number): void {
    if (this.#recovered) this.#patience *= 2;
    this.#recovered = false;
    const lowest = RESOLUTIONS.length - 1;
    // The time goes on vertices or on the simulation, so a blurred picture would buy nothing.
    this.#futile ||= this.#level === lowest && typical > 0.85 * this.#fullResolutionMs;
    this.#level = this.#futile ? 1 : Math.min(this.#level + 1, lowest);
  }

  #raise(): void {
    this.#level -= 1;
    this.#quickVerdicts = 0;
    this.#recovered = true;
    this.#futile = false;
  }

  /** Back to the best until the next frame is recorded, saying whether that is a change. */
  restore(): boolean {
    const changed = !this.isBest;
    if (!this.#resting) this.#level = Math.max(0, this.#level - 1);
    this.#resting = true;
    this.#recent.length = 0;
    this.#patience = FIRST_PATIENCE;
    this.#recovered = this.#futile = false;
    return changed;
  }
}
