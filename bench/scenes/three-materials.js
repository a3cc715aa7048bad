// The grid of the lesson on materials, in three.js's own physically based material.

import { Color, DirectionalLight, MeshStandardMaterial, Scene } from "three";
import { cameraAt, createRenderer, geometryOf, loadTerrace, placed } from "./three-lit.js";

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  /** @type {import("./three-lit.js").LitMesh[]} */
  const recorded = await (await fetch("materials.json")).json();
  const [first] = recorded;
  if (!first) throw new Error("No ball was recorded.");
  const { renderer, gl } = createRenderer();
  const [scene, terrace, geometry] = [new Scene(), await loadTerrace(), geometryOf(first)];
  Object.assign(scene, { environment: terrace, background: terrace });
  Object.assign(scene, { backgroundBlurriness: 0.16, backgroundIntensity: 0.2 });
  const lamp = new DirectionalLight(0xffffff, 1.6);
  lamp.position.fromArray(first.uniforms.to_light ?? []);
  scene.add(lamp);
  for (const ball of recorded) {
    const { base = [], metallic: [metalness] = [], roughness: [roughness] = [] } = ball.uniforms;
    const color = new Color().fromArray(base);
    scene.add(placed(ball, geometry, new MeshStandardMaterial({ color, metalness, roughness })));
  }
  const camera = cameraAt(20.65, first.uniforms.eye ?? []);
  const frame = () => renderer.render(scene, camera);
  frame();
  return { gl, frame };
}
