// The recorded frame of `triangle`. Its vertices come ready made, and it has no labels.

import * as THREE from "three";
import { WINDOW } from "./framelab-recorded.js";

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  const loading = fetch("recorded.json").then((response) => response.json());
  const renderer = Object.assign(new THREE.WebGLRenderer(), { autoClear: false });
  renderer.debug.checkShaderErrors = false;
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setSize(800, 600);
  document.body.append(renderer.domElement);
  const small = new THREE.WebGLRenderTarget(WINDOW.width, WINDOW.height, { depthBuffer: false });
  const camera = new THREE.Camera();

  /** @type {import("./framelab-recorded.js").Recorded[]} */
  const draws = await loading;
  const steps = draws.map(({ shaders, attributes, uniforms, samplers, state, ...draw }) => {
    const geometry = new THREE.BufferGeometry();
    for (const [name, { size, values }] of Object.entries(attributes))
      geometry.setAttribute(name, new THREE.Float32BufferAttribute(values, size));
    geometry.setDrawRange(0, draw.count);
    const [vertexShader, fragmentShader] = shaders.map((text) => text.replace(/^#version.*/, ""));
    const material = new THREE.RawShaderMaterial({
      vertexShader,
      fragmentShader,
      glslVersion: THREE.GLSL3,
      uniforms: Object.fromEntries([
        ...Object.entries(uniforms).map(([name, it]) => [
          name,
          { value: it[1] === undefined ? it[0] : it },
        ]),
        ...samplers.map((name) => [name, { value: small.texture }]),
      ]),
      side: THREE.DoubleSide,
      forceSinglePass: true,
      transparent: state.blend,
      depthTest: state.depthTest,
      depthWrite: state.depthWrite,
      polygonOffset: state.offset,
      polygonOffsetFactor: 2,
      polygonOffsetUnits: 4,
    });
    const mesh = Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false });
    return () => {
      if (draw.inWindow) small.viewport.set(...draw.viewport);
      else renderer.setViewport(...draw.viewport);
      renderer.setRenderTarget(draw.inWindow ? small : null);
      if (draw.clear) {
        renderer.setClearColor(new THREE.Color().fromArray(draw.clear));
        renderer.clear();
      }
      renderer.render(mesh, camera);
    };
  });
  renderer.sortObjects = false;
  const frame = () => {
    for (const step of steps) step();
  };
  frame();
  return { gl: /** @type {WebGL2RenderingContext} */ (renderer.getContext()), frame };
}
