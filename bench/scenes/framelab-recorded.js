// As `framelab`, and it writes down a frame's draws, so that a peer can draw the very same scene.

import createLesson from "./framelab-redrawn.js";

/**
 * @typedef {object} Recorded one draw of triangles without indices
 * @property {number} program counts the programs in the order of their first use
 * @property {string[]} shaders the vertex and the fragment shader
 * @property {Record<string, { size: number, values: number[] }>} attributes
 * @property {Record<string, number[]>} uniforms
 * @property {string[]} samplers each reads the small window
 * @property {number} count of vertices
 * @property {[number, number, number, number]} viewport
 * @property {boolean} inWindow whether it draws into the small window instead of the canvas
 * @property {number[]} [clear] the colour to which its target is cleared first
 * @property {{ depthTest: boolean, depthWrite: boolean, blend: boolean, offset: boolean }} state
 */

export const WINDOW = { width: 64, height: 48 };

/** @param {Parameters<typeof createLesson>[0]} options */
export default async function create(options) {
  const scene = await createLesson(options);
  const { gl } = scene;
  /** @type {Recorded[]} */
  const draws = [];
  /** @type {WebGLProgram[]} */
  const programs = [];
  /** @type {number[] | undefined} */
  let clear;
  const [drawArrays, clearBuffers] = [gl.drawArrays.bind(gl), gl.clear.bind(gl)];
  gl.clear = (buffers) => {
    if (buffers & gl.COLOR_BUFFER_BIT) clear ??= [...gl.getParameter(gl.COLOR_CLEAR_VALUE)];
    clearBuffers(buffers);
  };
  gl.drawArrays = (mode, first, count) => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    if (!programs.includes(program)) programs.push(program);
    draws.push({ program: programs.indexOf(program), clear, ...describe(gl, program, count) });
    clear = undefined;
    drawArrays(mode, first, count);
  };
  await scene.frame();
  Object.assign(globalThis, { recorded: [...draws] });
  return scene;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLProgram} program
 * @param {number} count
 */
function describe(gl, program, count) {
  /** @type {(total: number, get: "getActiveAttrib" | "getActiveUniform") => WebGLActiveInfo[]} */
  const active = (total, get) =>
    Array.from({ length: gl.getProgramParameter(program, total) }, (_, index) =>
      gl[get](program, index),
    ).flatMap((info) => info ?? []);
  const uniforms = active(gl.ACTIVE_UNIFORMS, "getActiveUniform");
  const isSampler = (/** @type {WebGLActiveInfo} */ { type }) => type === gl.SAMPLER_2D;
  const numbers = (/** @type {string} */ name) => {
    const location = gl.getUniformLocation(program, name);
    const value = location && gl.getUniform(program, location);
    return value.length ? [...value] : [value];
  };
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT);
  return {
    shaders: (gl.getAttachedShaders(program) ?? []).map((it) => gl.getShaderSource(it) ?? ""),
    attributes: Object.fromEntries(
      active(gl.ACTIVE_ATTRIBUTES, "getActiveAttrib").map(({ name }) => [
        name,
        readAttribute(gl, gl.getAttribLocation(program, name), count),
      ]),
    ),
    uniforms: Object.fromEntries(
      uniforms.filter((it) => !isSampler(it)).map(({ name }) => [name, numbers(name)]),
    ),
    samplers: uniforms.filter(isSampler).map(({ name }) => name),
    count,
    viewport: /** @type {Recorded["viewport"]} */ ([x, y, width, height]),
    inWindow: width <= WINDOW.width,
    state: {
      depthTest: gl.isEnabled(gl.DEPTH_TEST),
      depthWrite: gl.getParameter(gl.DEPTH_WRITEMASK),
      blend: gl.isEnabled(gl.BLEND),
      offset: gl.isEnabled(gl.POLYGON_OFFSET_FILL),
    },
  };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} location
 * @param {number} count
 */
function readAttribute(gl, location, count) {
  const size = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_SIZE);
  const stride = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_STRIDE) / 4;
  const offset = gl.getVertexAttribOffset(location, gl.VERTEX_ATTRIB_ARRAY_POINTER);
  const floats = new Float32Array((count - 1) * stride + size);
  const buffer = gl.getVertexAttrib(location, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
  gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
  gl.getBufferSubData(gl.COPY_READ_BUFFER, offset, floats);
  const values = [...floats].filter((_, index) => index % stride < size);
  return { size, values: values.map((value) => Number(value.toPrecision(6))) };
}
