// Runs in the page, and measures any scene in the same way.

/**
 * @typedef {object} Scene
 * @property {WebGL2RenderingContext} gl
 * @property {() => unknown} frame makes one update and submits one frame
 * @property {() => unknown} [prepare] what the reader does before each frame, which is not timed
 * @property {number} [build] milliseconds, where a work compares a step of the set-up
 */

/**
 * Times are in milliseconds.
 * @typedef {object} Measured
 * @property {string} renderer
 * @property {number} firstFrame from the start of the navigation until the first frame is finished
 * @property {number} build
 * @property {number} main to update and submit: the median of the frames
 * @property {number} frame the same, until the renderer has finished
 * @property {number} draws in one frame
 * @property {number} primitives triangles and points in one frame
 * @property {number} covered the share of pixels that are not of the commonest colour
 */

/** Scripts and wasm start as cold code, which a reader's first seconds leave behind. */
const WARM_UP = { frames: 600, milliseconds: 2000 };

/** Each draw call, with the places of its count and of its instances among the arguments. */
const DRAW_CALLS = {
  drawArrays: [2, 9],
  drawElements: [1, 9],
  drawArraysInstanced: [2, 3],
  drawElementsInstanced: [1, 4],
};

/** A scene may take the global one over. */
const requestFrame = requestAnimationFrame;

/** What has been drawn on this page, by whichever side. */
const tally = { draws: 0, primitives: 0, counting: false, muted: false };

/** Phaser takes a WebGL 1 context. @type {object[]} */
const prototypes = [WebGLRenderingContext.prototype, WebGL2RenderingContext.prototype];
for (const owner of prototypes)
  for (const [name, places] of Object.entries(DRAW_CALLS))
    if (name in owner) Reflect.set(owner, name, tallied(Reflect.get(owner, name), places));

/**
 * @param {(...args: number[]) => void} draw
 * @param {number[]} places
 */
function tallied(draw, [count = 0, instances = 0]) {
  const { POINTS, TRIANGLES } = WebGLRenderingContext;
  /** @param {number[]} args */
  const add = (...args) => {
    const vertices = args[count] ?? 0;
    const each =
      args[0] === POINTS ? vertices : args[0] === TRIANGLES ? vertices / 3 : vertices - 2;
    tally.draws += 1;
    tally.primitives += each * (args[instances] ?? 1);
  };
  // A timed frame pays as little as it can for being watched.
  /** @type {(this: unknown, a: number, b: number, c: number, d: number, e: number) => void} */
  return function (a, b, c, d, e) {
    if (tally.counting) add(a, b, c, d, e);
    if (!tally.muted) draw.call(this, a, b, c, d, e);
  };
}

/** @param {(options: any) => Promise<Scene>} create resolves once it has submitted a first frame */
export function start(create) {
  const ready = create(JSON.parse(decodeURIComponent(location.hash.slice(1)))).then((scene) => {
    finish(scene.gl);
    return { scene, firstFrame: performance.now() };
  });
  Object.assign(globalThis, {
    /** @type {(frames: number) => Promise<Measured>} */
    async measure(frames) {
      const { scene, firstFrame } = await ready;
      const { gl, build = 0 } = scene;
      const renderer = gl.getParameter(
        gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
      );
      if (frames > 1) await warmUp(scene);
      const times = [];
      while (times.length < frames) times.push(await timeFrame(scene));
      const middle = (/** @type {number[]} */ values) =>
        values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
      const main = middle(times.map(({ main }) => main));
      const frame = middle(times.map(({ frame }) => frame));
      return { renderer, firstFrame, build, main, frame, ...(await countWork(scene)) };
    },
  });
}

/** Reading a pixel waits for every draw before it. @param {WebGL2RenderingContext} gl */
export function finish(gl, width = 1, height = 1) {
  const pixels = new Uint8Array(4 * width * height);
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
  return new Uint32Array(pixels.buffer);
}

/** @param {Scene} scene */
async function timeFrame(scene) {
  // The browser shows the last frame before this one is timed.
  await new Promise((resolve) => requestFrame(() => setTimeout(resolve)));
  scene.prepare?.();
  finish(scene.gl);
  return timeWork(scene);
}

/** The warm-up goes through this too, or the stopwatch would itself be cold code. @param {Scene} scene */
async function timeWork(scene) {
  const began = performance.now();
  const submitting = scene.frame();
  if (submitting instanceof Promise) await submitting;
  const main = performance.now() - began;
  finish(scene.gl);
  return { main, frame: performance.now() - began };
}

/**
 * Frames without their draws: a software renderer would take minutes over as many whole ones.
 * @param {Scene} scene
 */
async function warmUp(scene) {
  const deadline = performance.now() + WARM_UP.milliseconds;
  tally.muted = true;
  for (let done = 0; done < WARM_UP.frames && performance.now() < deadline; done++) {
    scene.prepare?.();
    await timeWork(scene);
  }
  tally.muted = false;
  await timeFrame(scene);
}

/** Draws one more frame, and counts its work. @param {Scene} scene */
async function countWork(scene) {
  const { gl } = scene;
  Object.assign(tally, { draws: 0, primitives: 0, counting: true });
  scene.prepare?.();
  await scene.frame();
  tally.counting = false;
  const { draws, primitives } = tally;
  const pixels = finish(gl, gl.drawingBufferWidth, gl.drawingBufferHeight);
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const color of pixels) counts.set(color, (counts.get(color) ?? 0) + 1);
  const commonest = [...counts.values()].reduce((most, count) => Math.max(most, count));
  return { draws, primitives, covered: 1 - commonest / pixels.length };
}
