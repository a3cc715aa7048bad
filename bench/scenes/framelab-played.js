// A lesson's own animation frames, run one at a time as a peer's `render` or `step` is. The
// element's `step` also writes the link and refreshes the controls, which a frame never does.

import createLesson from "./framelab.js";
import { replayOf } from "./replayed-calls.js";

/**
 * @typedef {object} Playing
 * @property {boolean} [isStill] whether the lesson draws only for an event, as during a drag
 * @property {boolean} [callsOnly] whether to repeat one frame's WebGL calls, with no lesson behind them
 */

/** @param {Parameters<typeof createLesson>[0] & Playing} options */
export default async function create(options) {
  return played(await createLesson(options), options);
}

/**
 * @param {Awaited<ReturnType<typeof createLesson>>} scene
 * @param {Playing} options
 * @returns {Promise<import("../probe.js").Scene>}
 */
export async function played({ lab, gl }, { isStill, callsOnly }) {
  const real = requestAnimationFrame;
  // The loop that loading woke has to come to rest first.
  for (let rest = 0; rest < 5; rest++) await new Promise(real);
  /** @type {FrameRequestCallback | undefined} */
  let due;
  globalThis.requestAnimationFrame = (callback) => {
    due = callback;
    return 0;
  };
  await lab.play();
  const screen = lab.shadowRoot.querySelector(".screen");
  const prepare = () => isStill && screen.dispatchEvent(new PointerEvent("pointerleave"));
  let time = 0;
  const frame = () => {
    const callback = due;
    if (!callback) throw new Error("The lesson did not ask for a frame.");
    due = undefined;
    // A hair over one tick, so that rounding never leaves a frame without one.
    time += 1000.01 / 120;
    callback(time);
  };
  // The first frames after a rest have no ticks yet.
  for (let first = 0; first < 3; first++) {
    prepare();
    frame();
  }
  prepare();
  return callsOnly ? { gl, frame: replayOf(gl, frame) } : { gl, prepare, frame };
}
