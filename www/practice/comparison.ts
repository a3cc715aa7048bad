/**
 * The student's picture, the target and their difference. Both are drawn by a second, unseen run of
 * the lesson from its start, so they differ by the function alone and never by a tick or a key.
 */

import { h } from "../dom/dom.ts";
import type { Session } from "../engine/session.ts";
import type { PracticeHost } from "../view/practice-host.ts";
import { tell } from "./words.ts";

const WIDTH = 480;
/** One second, in which a simulation has had time to go wrong. */
const TICKS = 120;
/** A drag or a burst of typing is drawn once it rests. */
const REST_MS = 250;
/** Of 255. Two right answers may round a colour differently. */
const UNNOTICED = 2;
const NAMES = ["yours", "target", "difference"];

/** Has a session run the student's function, and returns the way to take it out again. */
export type Install = (session: Session) => Promise<() => void>;

/** What differs glows over a faint copy of the target. */
function differenceOf(yours: ImageData, target: ImageData): { image: ImageData; share: number } {
  const image = new ImageData(target.width, target.height);
  let count = 0;
  for (let at = 0; at < image.data.length; at += 4) {
    let [gap, sum] = [0, 0];
    for (let channel = at; channel < at + 3; channel++) {
      const wanted = target.data[channel] ?? 0;
      gap = Math.max(gap, Math.abs((yours.data[channel] ?? 0) - wanted));
      sum += wanted;
    }
    const [grey, glow] = [12 + sum / 14, Math.sqrt(gap / 255)];
    if (gap > UNNOTICED) count++;
    const differing = [120 + 135 * glow, 40 + 150 * glow * glow, 50, 255];
    image.data.set(gap > UNNOTICED ? differing : [grey, grey, grey + 10, 255], at);
  }
  return { image, share: count / (target.width * target.height) };
}

export class Comparison {
  readonly #canvases = NAMES.map(() => h("canvas", { width: 160, height: 100 }));
  readonly #summary = h("p.summary");
  /** Lies over the lesson's picture while one of the three is pressed. */
  readonly #enlarged = h("canvas.enlarged");
  readonly #buttons = NAMES.map((name, index) =>
    h(
      "button",
      {
        type: "button",
        title: tell("compare.enlarge"),
        "aria-pressed": "false",
        onclick: () => this.#enlarge(index === this.#chosen ? undefined : index),
        onblur: () => this.#enlarge(undefined),
      },
      this.#canvases[index],
      tell(`compare.${name}`),
    ),
  );
  readonly element = h("div.comparison", {}, ...this.#buttons, this.#summary);
  #chosen: number | undefined;
  #isShown = false;
  /** Unset until the student has a function that runs. */
  #install: Install | undefined;
  #twin: Promise<Session> | undefined;
  #target: { state: string; image: ImageData } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #drawing: Promise<void> = Promise.resolve();
  #request = 0;

  constructor(private readonly host: PracticeHost) {
    const { session } = host.workspace;
    let { params } = session;
    session.on("change", () => {
      if (params !== session.params) this.#drawSoon();
      params = session.params;
    });
  }

  show(install: Install): void {
    [this.#isShown, this.#install] = [true, install];
    this.#drawSoon();
  }

  /** A draft that does not run still has something to aim at. */
  showTarget(): void {
    if (this.#isShown) return;
    this.#isShown = true;
    this.#drawSoon();
  }

  /** The pictures stay as they are, and the second run gives its context back. */
  stop(): void {
    const twin = this.#twin;
    this.#isShown = false;
    this.#install = this.#twin = undefined;
    this.element.ariaBusy = null;
    this.#request++;
    this.#enlarge(undefined);
    // If it never loaded, that has been reported.
    this.#drawing
      .then(() => twin)
      .then(
        (session) => session?.close(),
        () => {},
      );
  }

  #drawSoon(): void {
    clearTimeout(this.#timer);
    if (!this.#isShown) return;
    const request = ++this.#request;
    const isWanted = () => request === this.#request;
    this.element.ariaBusy = "true";
    const draw = async () => {
      try {
        if (isWanted()) await this.#draw(isWanted);
      } catch (error) {
        if (!isWanted()) return;
        this.#twin?.then((twin) => twin.close()).catch(() => {});
        this.#twin = undefined;
        this.#summary.textContent = tell("compare.failed", { cause: (error as Error).message });
      }
      if (isWanted()) this.element.ariaBusy = null;
    };
    this.#timer = setTimeout(() => {
      this.#drawing = this.#drawing.then(draw);
    }, REST_MS);
  }

  async #draw(isWanted: () => boolean): Promise<void> {
    const { session } = this.host.workspace;
    const { params, section, options, painter, lesson, language } = session;
    this.#twin ??= this.host.loadSession(lesson.schema.id, language);
    const [twin, install] = [await this.#twin, this.#install];
    if (!isWanted()) return;
    const { width, height, scale } = painter.size;
    const down = Math.max(1, Math.round((WIDTH * height) / width));
    twin.painter.resize(width / scale, height / scale);
    const pairs = Object.entries(params);
    const photograph = async () => {
      twin.open({ seed: options.seed, view: options.view, paused: "1" }, pairs, section);
      await twin.seek((section?.tick ?? 0) + (section?.paused ? 0 : TICKS), isWanted);
      await twin.settle();
      twin.painter.claim();
      const bytes = twin.call((player) => player.figure(WIDTH, down));
      return new ImageData(new Uint8ClampedArray(bytes), WIDTH, down);
    };

    const state = JSON.stringify([pairs, section?.id, options.seed, options.view, painter.size]);
    const target = this.#target?.state === state ? this.#target.image : await photograph();
    if (!isWanted()) return;
    this.#target = { state, image: target };
    if (!install) return paint(this.#canvases[NAMES.indexOf("target")], target);
    const remove = await install(twin);
    const yours = await photograph().finally(remove);
    if (!isWanted()) return;
    const { image, share } = differenceOf(yours, target);
    for (const [index, picture] of [yours, target, image].entries())
      paint(this.#canvases[index], picture);
    const percent = share < 0.001 ? "< 0.1" : (100 * share).toFixed(share < 0.1 ? 1 : 0);
    this.#summary.textContent = tell(share > 0 ? "compare.differs" : "compare.same", { percent });
    this.#enlarge(this.#chosen);
  }

  #enlarge(index: number | undefined): void {
    this.#chosen = index;
    for (const [other, button] of this.#buttons.entries())
      button.ariaPressed = String(other === index);
    const canvas = this.#canvases[index ?? -1];
    this.#enlarged.remove();
    if (!canvas) return;
    Object.assign(this.#enlarged, { width: canvas.width, height: canvas.height });
    this.#enlarged.getContext("2d")?.drawImage(canvas, 0, 0);
    this.host.root.querySelector(".picture")?.append(this.#enlarged);
  }
}

function paint(canvas: HTMLCanvasElement | undefined, image: ImageData): void {
  if (!canvas) return;
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
