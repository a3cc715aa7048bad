// `scrolling-map` with its screen filling the canvas: on the shared map, or on its own of a size.

import createLesson from "./framelab.js";
import { played } from "./framelab-played.js";
import { ATLAS, makeMap, SCREEN } from "./map-data.js";

/** @param {{ size?: number, callsOnly?: boolean }} options */
export default async function create(options) {
  const { size } = options;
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
  return played(scene, options);
}
