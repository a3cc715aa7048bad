// The recorded frame of `triangle`, straight through the encoder: there is no scene graph to walk.

import { Geometry, RenderTexture, Shader, State, WebGLRenderer } from "pixi.js";
import { WINDOW } from "./framelab-recorded.js";

/** By their number of floats. @type {Record<number, string>} */
const TYPES = { 1: "f32", 2: "vec2<f32>", 3: "vec3<f32>", 4: "vec4<f32>", 16: "mat4x4<f32>" };

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  const loading = fetch("recorded.json").then((response) => response.json());
  const renderer = new WebGLRenderer();
  await renderer.init({ width: 800, height: 600, depth: true, skipExtensionImports: true });
  document.body.append(renderer.canvas);
  const { gl } = renderer;
  const small = RenderTexture.create(WINDOW);

  /** @type {import("./framelab-recorded.js").Recorded[]} */
  const draws = await loading;
  const steps = draws.map(({ shaders: [vertex = "", fragment = ""], ...draw }) => {
    const attributes = Object.entries(draw.attributes).map(([name, { size, values }]) => [
      name,
      { buffer: new Float32Array(values), format: `float32x${size}` },
    ]);
    const uniforms = Object.entries(draw.uniforms).map(([name, it]) => [
      name,
      { type: TYPES[it.length], value: it.length > 1 ? new Float32Array(it) : it[0] },
    ]);
    const resources = {
      uniforms: Object.fromEntries(uniforms),
      ...Object.fromEntries(draw.samplers.map((name) => [name, small.source])),
    };
    const { depthTest, depthWrite: depthMask, blend, offset } = draw.state;
    const call = {
      geometry: new Geometry({ attributes: Object.fromEntries(attributes) }),
      shader: Shader.from({ gl: { vertex, fragment }, resources }),
      state: Object.assign(new State(), { depthTest, depthMask, blendMode: "normal-npm", blend }),
      size: draw.count,
    };
    if (offset) call.state.polygonOffset = 2;
    return () => {
      const target = draw.inWindow ? small : renderer.view.renderTarget;
      if (draw.clear) renderer.renderTarget.bind(target, true, /** @type {any} */ (draw.clear));
      gl.viewport(...draw.viewport);
      gl.depthFunc(gl.LEQUAL);
      renderer.encoder.draw(call);
    };
  });
  const frame = () => {
    for (const step of steps) step();
  };
  frame();
  return { gl, frame };
}
