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
  return gl;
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
