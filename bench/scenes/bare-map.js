// The least that any three-layer map could ask of WebGL: a clear, one uniform, and a draw a layer.

import { SCREEN } from "./map-data.js";

const VERTEX = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;
const FRAGMENT = `#version 300 es
precision highp float; uniform float u_scroll; out vec4 o_color;
void main() { o_color = vec4(fract((gl_FragCoord.xy + u_scroll) / 32.0), 0, 1); }`;

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas, { width: SCREEN.width * SCREEN.zoom, height: SCREEN.height * SCREEN.zoom });
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error("no WebGL2 context");
  const program = gl.createProgram();
  for (const [stage, source] of [VERTEX, FRAGMENT].entries()) {
    const kind = stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER;
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const location = gl.getUniformLocation(program, "u_scroll");
  let scroll = 0;
  const frame = () => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform1f(location, scroll++);
    for (let layer = 0; layer < 3; layer++) gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
  frame();
  return { gl, frame };
}
