/**
 * A canvas and its WebGL2 context. Browsers keep only a few contexts alive, so a page shares at
 * most six; a lesson without one shows a still of its last frame.
 */

import { Fault } from "../words/words.ts";

const MOST_CONTEXTS = 6;
/** How long the browser gets to restore a lost context before the canvas is replaced. */
const RESTORE_WAIT_MS = 500;

export interface SurfaceOwner {
  readonly visible: boolean;
  /** The context is new, restored, or (without one) gone. */
  contextChanged(context?: WebGL2RenderingContext): void;
  contextLost(): void;
  /** Draws now: a canvas can be copied only in the task that drew it. */
  redraw(): void;
  wake(): void;
}

/** Least recently wanted first. */
const holders = new Set<Surface>();
const waiting = new Set<Surface>();

let spare: WebGL2RenderingContext | null = null;
let textureSide: number | undefined;

function newContext(): WebGL2RenderingContext | null {
  const context = document
    .createElement("canvas")
    .getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  textureSide = context?.getParameter(context.MAX_TEXTURE_SIZE) ?? textureSide;
  return context;
}

/** A context is slow to make, so the next one is made while its lesson downloads. */
export function prepareContext(): void {
  if (holders.size < MOST_CONTEXTS) spare ??= newContext();
}

export class Surface {
  canvas = document.createElement("canvas");
  #context: WebGL2RenderingContext | undefined;
  #lostAt: number | undefined;

  constructor(readonly owner: SurfaceOwner) {}

  get live(): boolean {
    return this.#context?.isContextLost() === false;
  }

  /** The longest side that this device's textures may have. */
  get textureSide(): number | undefined {
    return textureSide;
  }

  /** Gets a context if one is free. Otherwise the owner is woken when one is. */
  request(): boolean {
    // A frame on a context that has just been lost does no harm, and the event soon follows.
    if (this.#context && this.#lostAt === undefined) return true;
    if (performance.now() < (this.#lostAt ?? -Infinity) + RESTORE_WAIT_MS) return false;
    const others = [...holders].filter((holder) => holder !== this && holder.owner.visible);
    if (others.length < MOST_CONTEXTS) this.demand();
    else waiting.add(this);
    return this.live;
  }

  /** Gets a context, taking another lesson's if need be. */
  demand(): void {
    holders.delete(this);
    waiting.delete(this);
    if (!this.live) {
      this.#noticeLoss();
      const all = [...holders];
      if (all.length >= MOST_CONTEXTS)
        (all.find((holder) => !holder.owner.visible) ?? all[0])?.release();
      this.#create();
    }
    holders.add(this);
  }

  #create(): void {
    const context = spare?.isContextLost() === false ? spare : newContext();
    spare = null;
    if (!context) throw new Fault("fault.webgl");
    const canvas = context.canvas as HTMLCanvasElement;
    canvas.addEventListener("webglcontextlost", (event) => {
      if (context !== this.#context) return;
      event.preventDefault();
      this.#noticeLoss();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      if (context === this.#context) this.#take(context);
      else lose(context);
    });
    this.#show(canvas);
    this.#take(context);
  }

  #take(context: WebGL2RenderingContext): void {
    this.#context = context;
    this.#lostAt = undefined;
    this.owner.contextChanged(context);
  }

  /** A method call may find the context lost before the browser's event arrives. */
  #noticeLoss(): void {
    if (!this.#context || this.#lostAt !== undefined) return;
    this.#lostAt = performance.now();
    this.owner.contextLost();
    setTimeout(() => this.owner.wake(), RESTORE_WAIT_MS + 20);
  }

  /** Gives the context up and leaves a still. */
  release(keepStill = true): void {
    waiting.delete(this);
    const context = this.#context;
    if (!context) return;
    if (!this.live) this.#noticeLoss();
    const still = this.#blankCanvas();
    if (keepStill && this.live) {
      this.owner.redraw();
      still.getContext("2d")?.drawImage(this.canvas, 0, 0);
    }
    this.#show(still);
    this.#context = undefined;
    this.owner.contextChanged();
    lose(context);
    holders.delete(this);
    for (const surface of waiting) surface.owner.wake();
  }

  #blankCanvas(): HTMLCanvasElement {
    const { width, height } = this.canvas;
    return Object.assign(document.createElement("canvas"), { width, height });
  }

  #show(canvas: HTMLCanvasElement): void {
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
  }
}

function lose(context: WebGL2RenderingContext): void {
  context.getExtension("WEBGL_lose_context")?.loseContext();
}
