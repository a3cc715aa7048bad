// A file opened by three.js's own loader, and lit as the lesson on materials lights it.

import { Box3, DirectionalLight, Scene, Sphere } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { finish } from "../probe.js";
import { cameraAt, createRenderer, loadTerrace } from "./three-lit.js";

/** @returns {Promise<import("../probe.js").Scene>} */
export default async function create() {
  const { renderer, gl } = createRenderer();
  const [scene, terrace] = [new Scene(), await loadTerrace()];
  Object.assign(scene, { environment: terrace, background: terrace });
  Object.assign(scene, { backgroundBlurriness: 0.16, backgroundIntensity: 0.2 });
  const lamp = new DirectionalLight(0xffffff, 1.6);
  lamp.position.set(-0.527, 0.616, 0.586);
  const camera = cameraAt(37.56, [0, 0.64, 4.555]);
  const frame = () => renderer.render(scene, camera);
  /** @param {string} path */
  const open = async (path) => {
    const bytes = await (await fetch(path)).arrayBuffer();
    const began = performance.now();
    const { scene: model } = await new GLTFLoader().parseAsync(bytes, "");
    const { radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere());
    model.scale.setScalar((1.25 * Math.sqrt(3)) / radius);
    scene.clear().add(lamp, model);
    frame();
    finish(gl);
    return performance.now() - began;
  };
  await open("small.glb");
  return { gl, frame, build: await open("large.glb") };
}
