export function newContext() {
  const options = { alpha: false, antialias: false, stencil: true };
  const gl = document.createElement("canvas").getContext("webgl2", options);
  if (!gl) throw new Error("this browser gives no WebGL2 context");
  const loser = gl.getExtension("WEBGL_lose_context");
  gl.lose = () => loser.loseContext();
  // Lessons must work on core WebGL2.
  gl.getExtension = () => null;
  gl.getSupportedExtensions = () => [];
  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => (name === gl.MAX_TEXTURE_SIZE ? 4096 : getParameter(name));
  reusePrograms(gl);
  return gl;
}

/** By context, the programs that have been deleted, by their sources. */
const sparePrograms = new WeakMap();

/**
 * Most of these tests' time would go on compiling, since each opens its lessons anew. So a program
 * that is deleted is kept, and serves the next that has the same sources.
 */
function reusePrograms(gl) {
  const real = (name, ...args) => WebGL2RenderingContext.prototype[name].apply(gl, args);
  const spare = new Map();
  sparePrograms.set(gl, spare);
  gl.shaderSource = (shader, source) => Object.assign(shader, { source });
  // All of this waits for `linkProgram`, which may find that there is no need.
  gl.compileShader = gl.deleteShader = () => {};
  gl.attachShader = (program, shader) => {
    program.shaders = [...(program.shaders ?? []), shader];
  };
  gl.linkProgram = (program) => {
    program.sources = program.shaders.map(({ source }) => source).join("\0");
    program.linked = spare.get(program.sources);
    spare.delete(program.sources);
    for (const shader of program.shaders) {
      if (!program.linked) {
        real("shaderSource", shader, shader.source);
        real("compileShader", shader);
        real("attachShader", program, shader);
      }
      real("deleteShader", shader);
    }
    if (program.linked) real("deleteProgram", program);
    else real("linkProgram", program);
    program.linked ??= program;
  };
  for (const name of [
    "useProgram",
    "getProgramParameter",
    "getUniformLocation",
    "getActiveUniform",
  ])
    gl[name] = (program, ...args) => real(name, program?.linked ?? program, ...args);
  gl.deleteProgram = (program) => {
    const linked = program?.linked ?? program;
    const isSound = program?.linked && real("getProgramParameter", linked, gl.LINK_STATUS);
    if (isSound && !spare.has(program.sources)) spare.set(program.sources, linked);
    else real("deleteProgram", linked);
  };
}

/** A program keeps its uniforms, so a test of what outlives a context needs new ones. */
export function forgetPrograms(gl) {
  const spare = sparePrograms.get(gl);
  for (const program of spare.values())
    WebGL2RenderingContext.prototype.deleteProgram.call(gl, program);
  spare.clear();
}

export function resizeCanvas(gl, width, height) {
  Object.assign(gl.canvas, { width, height });
}

export function readCanvas({ canvas }) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

export function loseContext(gl) {
  gl.lose();
}

export async function loadImage(path) {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`${path} is missing`);
  const bitmap = await createImageBitmap(await response.blob(), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  return [width, new Uint8Array(context.getImageData(0, 0, width, height).data.buffer)];
}

export function printImage(name, width, bytes) {
  const image = new ImageData(new Uint8ClampedArray(bytes), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
  console.log(`framelab-image ${name} ${canvas.toDataURL().split(",")[1]}`);
}

export function pause() {
  return new Promise((resolve) => setTimeout(resolve));
}
