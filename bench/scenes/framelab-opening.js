// A lesson that opens files, with the time and the wasm memory that each takes.

import createLesson from "./framelab.js";
import { wasmBytes } from "./overhear.js";

/** @param {Parameters<typeof createLesson>[0]} options */
export default function create(options) {
  // Without workers the reader runs on the page, where its memory can be seen.
  Reflect.deleteProperty(globalThis, "Worker");
  // What a software renderer makes of the file is no part of opening it.
  Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElements() {} });

  const loading = createLesson(options);
  /** @param {string[]} paths */
  async function timeOpening(paths) {
    const { lab } = await loading;
    const download = async (/** @type {string} */ path) => ({
      path,
      data: new Uint8Array(await (await fetch(path)).arrayBuffer()),
    });
    const files = await Promise.all(paths.map(download));
    const [began, held] = [performance.now(), wasmBytes()];
    await lab.loadFiles(files);
    return { milliseconds: performance.now() - began, bytes: wasmBytes() - held };
  }
  Object.assign(globalThis, { timeOpening });
  return loading;
}
