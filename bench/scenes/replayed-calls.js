// The least that a frame could cost: its WebGL calls, written out one after another.

/**
 * @param {WebGL2RenderingContext} gl
 * @param {() => void} frame is run once, to hear what it calls
 * @returns {() => void}
 */
export function replayOf(gl, frame) {
  /** @type {string[]} */
  const lines = [];
  /** @type {unknown[]} */
  const objects = [];
  // A view of wasm memory is soon written over.
  const kept = (/** @type {any} */ value) =>
    `objects[${objects.push(ArrayBuffer.isView(value) ? /** @type {any} */ (value).slice() : value) - 1}]`;
  const methods = Object.entries(
    Object.getOwnPropertyDescriptors(Object.getPrototypeOf(gl)),
  ).filter(([, { value }]) => typeof value === "function");
  for (const [name, { value }] of methods)
    Reflect.set(gl, name, (/** @type {unknown[]} */ ...args) => {
      lines.push(`gl.${name}(${args.map((arg) => (typeof arg === "number" ? arg : kept(arg)))});`);
      return value.apply(gl, args);
    });
  frame();
  for (const [name] of methods) Reflect.deleteProperty(gl, name);
  return new Function("gl", "objects", `return () => { ${lines.join("")} };`)(gl, objects);
}
