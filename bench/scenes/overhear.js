// Listens in on the page's calls to the browser.

/**
 * @param {any} owner
 * @param {string} name
 * @param {(result: any) => void} hear
 */
export function overhear(owner, name, hear) {
  const real = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...args) {
    const result = real.apply(this, args);
    hear(result);
    return result;
  };
}

/** @type {WebAssembly.Memory[]} */
const memories = [];
overhear(WebAssembly, "instantiate", async (instance) =>
  memories.push(
    ...Object.values((await instance).exports).filter((it) => it instanceof WebAssembly.Memory),
  ),
);

/** Of all the page's modules. A memory never shrinks, so this is also its peak. */
export function wasmBytes() {
  if (memories.length === 0) throw new Error("No wasm module was seen to start.");
  return memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
}
