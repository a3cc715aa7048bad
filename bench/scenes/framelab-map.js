// `scrolling-map` with its screen filling the canvas: on the shared map, or on its own of a size.

import createLesson from "./framelab.js";
import { ATLAS, makeMap, SCREEN } from "./map-data.js";

/** @param {{ size?: number }} options */
export default async function create({ size }) {
  const { width, height, zoom } = SCREEN;
  // The land repeats every 64 tiles, so the middle of any size looks alike.
  const middle = 512 + 1024 * Math.floor((size ?? 64) / 128);
  const scene = await createLesson({
    link: `scrolling-map?overview=0&width=${width}&height=${height}&size=${size ?? 64}&player=${middle},${middle}`,
    width: width * zoom,
    height: height * zoom,
  });
  if (!size)
    await scene.lab.loadFiles([
      new File([JSON.stringify(makeMap())], "map.tmj"),
      new File([await (await fetch(ATLAS)).blob()], "tiles.png"),
    ]);
  return { ...scene, frame: await takeOverLoop(scene.lab) };
}

/**
 * Plays the lesson, and gives a function that runs one of its animation frames, as the peer's
 * `step` does. The element's own `step` also refreshes the controls, which a frame never does.
 * @param {any} lab
 */
async function takeOverLoop(lab) {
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
  let time = 0;
  const frame = () => {
    const callback = due;
    if (!callback) throw new Error("The lesson did not ask for a frame.");
    due = undefined;
    // A hair over one tick, so that rounding never leaves a frame without one.
    time += 1000.01 / 120;
    callback(time);
  };
  frame();
  return frame;
}
