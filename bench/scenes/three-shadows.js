// The farmyard of the lesson on shadows: the same meshes and camera, and a filtered map of 1024².

import {
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Matrix4,
  MeshLambertMaterial,
  Scene,
} from "three";
import { cameraAt, createRenderer, geometryOf, placed } from "./three-lit.js";

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  /** @type {import("./three-lit.js").LitMesh[]} */
  const recorded = await (await fetch("shadows.json")).json();
  const { renderer, gl } = createRenderer();
  renderer.shadowMap.enabled = true;
  const scene = new Scene();
  scene.fog = new Fog(0xe6e6d2, 29, 75);
  scene.background = scene.fog.color;
  const sun = new DirectionalLight(new Color(1.2, 0.84, 0.42), Math.PI);
  sun.position.fromArray(recorded[0]?.uniforms.to_sun ?? []).multiplyScalar(10);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  Object.assign(sun.shadow.camera, { left: -7, right: 7, top: 7, bottom: -7, near: 0, far: 20 });
  const sky = new Color(0.085, 0.125, 0.26);
  scene.add(sun, new HemisphereLight(sky, sky.clone().multiplyScalar(0.7), Math.PI));

  const material = new MeshLambertMaterial({ vertexColors: true });
  const meshes = recorded.map((mesh) => placed(mesh, geometryOf(mesh), material));
  for (const mesh of meshes)
    scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true }));
  const camera = cameraAt(36, [1.922, 7.937, 13.676], 0.9);
  // The lesson draws its sails first, and turns them in each frame.
  const turn = new Matrix4().makeRotationZ(-0.35 / 120);
  const frame = () => {
    meshes[0]?.matrix.multiply(turn);
    renderer.render(scene, camera);
  };
  frame();
  return { gl, frame };
}
