// The hierarchy of the lesson on ray tracing. Copying to and from its memory is timed too.

import { sceneOf } from "./knot.js";

/** @param {import("./knot.js").Size & { leaf: number }} options */
export default async function create(options) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("bvh.wasm"));
  /** @type {any} */
  const wasm = instance.exports;
  return sceneOf(
    {
      build(positions, indices) {
        const start = wasm.words(positions.length + indices.length);
        new Float32Array(wasm.memory.buffer, start).set(positions);
        new Uint32Array(wasm.memory.buffer, start + positions.byteLength).set(indices);
        wasm.build(positions.length / 3, options.leaf);
      },
      cast(rays) {
        const start = wasm.words(rays.length);
        const words = new Float32Array(wasm.memory.buffer, start, rays.length);
        words.set(rays);
        wasm.cast();
        return new Float32Array(rays.length / 6).map((_, ray) => words[6 * ray] ?? 0);
      },
    },
    options,
  );
}
