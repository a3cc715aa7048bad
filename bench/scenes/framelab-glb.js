// The build is from a file's bytes in memory until its first frame is finished.

import { finish } from "../probe.js";
import createLesson from "./framelab-redrawn.js";

/**
 * @param {Parameters<typeof createLesson>[0]} options
 * @returns {Promise<import("../probe.js").Scene>}
 */
export default async function create(options) {
  const scene = await createLesson(options);
  /** @param {string} path */
  const open = async (path) => {
    const data = new Uint8Array(await (await fetch(path)).arrayBuffer());
    const began = performance.now();
    await scene.lab.loadFiles([{ path, data }]);
    finish(scene.gl);
    return performance.now() - began;
  };
  // A small file first has the reader downloaded and the shaders compiled, on both sides.
  await open("small.glb");
  return { ...scene, build: await open("large.glb") };
}
