// As `framelab`, and it writes down the lit meshes of a frame, so that a peer can draw the same ones.

import createLesson from "./framelab-redrawn.js";

/**
 * @typedef {object} LitMesh
 * @property {number[]} vertices each a position, a normal, an sRGB colour and a uv
 * @property {number[]} indices
 * @property {Record<string, number[]>} uniforms
 */

/** @param {Parameters<typeof createLesson>[0]} options */
export default async function create(options) {
  const scene = await createLesson(options);
  const { gl } = scene;
  /** @type {LitMesh[]} */
  const meshes = [];
  /** @type {(buffer: WebGLBuffer, Type: typeof Float32Array | typeof Uint32Array) => number[]} */
  const contents = (buffer, Type) => {
    gl.bindBuffer(gl.COPY_READ_BUFFER, buffer);
    const numbers = new Type(gl.getBufferParameter(gl.COPY_READ_BUFFER, gl.BUFFER_SIZE) / 4);
    gl.getBufferSubData(gl.COPY_READ_BUFFER, 0, numbers);
    return [...numbers];
  };
  gl.drawElements = (_mode, count, _type, offset) => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const names = ["model", "view_projection", "eye", "to_sun", "to_light", "base"];
    const uniforms = names.flatMap((name) => {
      const location = gl.getUniformLocation(program, `u_${name}`);
      const value = location && gl.getUniform(program, location);
      return location ? [[name, value.length ? [...value] : [value]]] : [];
    });
    // The pass of depths has only the two matrices.
    if (uniforms.length <= 2) return;
    const buffer = gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    const all = contents(gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING), Uint32Array);
    // A draw may take a part of a mesh. The peer gets only the vertices of that.
    const indices = all.slice(offset / 4, offset / 4 + count);
    const rising = indices.toSorted((a, b) => a - b);
    const [first = 0, last = 0] = [rising[0], rising.at(-1)];
    meshes.push({
      vertices: contents(buffer, Float32Array).slice(11 * first, 11 * (last + 1)),
      indices: indices.map((index) => index - first),
      uniforms: Object.fromEntries(uniforms),
    });
  };
  await scene.frame();
  Object.assign(globalThis, { recorded: [...meshes] });
  return scene;
}
