// The grid of the lesson on materials, in three.js's own physically based material. That takes no
// metal or roughness from a vertex, so the lesson's one mesh is parted into its balls.

import { Color, DirectionalLight, Matrix4, MeshStandardMaterial, Scene, Vector3 } from "three";
import { cameraAt, createRenderer, geometryOf, loadTerrace, placed } from "./three-lit.js";

const BALLS = 20;

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  /** @type {import("./three-lit.js").LitMesh[]} */
  const [grid] = await (await fetch("materials.json")).json();
  if (!grid) throw new Error("No grid was recorded.");
  const { vertices, indices, uniforms } = grid;
  const floats = vertices.length / BALLS;
  const geometry = geometryOf({
    vertices: vertices.slice(0, floats),
    indices: indices.slice(0, indices.length / BALLS),
    uniforms,
  });
  const { renderer, gl } = createRenderer();
  const [scene, terrace] = [new Scene(), await loadTerrace()];
  Object.assign(scene, { environment: terrace, background: terrace });
  Object.assign(scene, { backgroundBlurriness: 0.16, backgroundIntensity: 0.2 });
  const lamp = new DirectionalLight(0xffffff, 1.6);
  lamp.position.fromArray(uniforms.to_light ?? []);
  scene.add(lamp);
  const color = new Color().fromArray(uniforms.base ?? []);
  for (let start = 0; start < vertices.length; start += floats) {
    const [metalness, roughness] = vertices.slice(start + 9, start + 11);
    const ball = placed(grid, geometry, new MeshStandardMaterial({ color, metalness, roughness }));
    const fromFirst = new Vector3()
      .fromArray(vertices, start)
      .sub(new Vector3().fromArray(vertices));
    ball.matrix.multiply(new Matrix4().makeTranslation(fromFirst));
    scene.add(ball);
  }
  const camera = cameraAt(20.65, uniforms.eye ?? []);
  const frame = () => renderer.render(scene, camera);
  frame();
  return { gl, frame };
}
