// The room of the lesson on path tracing, in three-gpu-pathtracer.

import {
  BoxGeometry,
  Color,
  Mesh,
  MeshPhysicalMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  RectAreaLight,
  Scene,
  SphereGeometry,
} from "three";
import { WebGLPathTracer } from "three-gpu-pathtracer";
import { finish } from "../probe.js";
import { errorOf } from "./picture-error.js";
import { createRenderer } from "./three-lit.js";

/** @typedef {{ milliseconds: number, samples: number, error: number, pixels: number[] }} Traced */

const [QUARTER, LAMP_SIDE, EYE] = [Math.PI / 2, 0.7, 3.9];

/**
 * So set, its material is Lambert's. With a roughness of 1 the room comes out darker.
 * @param {Color} color
 */
const matte = (color) =>
  new MeshPhysicalMaterial({ color, roughness: 0, ior: 1, specularIntensity: 0 });

function room() {
  const plaster = matte(new Color(0.74, 0.72, 0.68));
  const back = () => new PlaneGeometry(2, 2).translate(0, 0, -1);
  const block = new BoxGeometry(0.58, 1.2, 0.58).rotateY(0.35).translate(-0.36, -0.4, -0.32);
  const lamp = new RectAreaLight(new Color(3.4, 3, 2.4), LAMP_SIDE ** -2, LAMP_SIDE, LAMP_SIDE);
  lamp.translateY(0.999).rotateX(-QUARTER);
  return new Scene().add(
    new Mesh(back(), plaster),
    new Mesh(back().rotateX(QUARTER), plaster),
    new Mesh(back().rotateX(-QUARTER), plaster),
    new Mesh(back().rotateY(QUARTER), matte(new Color(0.78, 0.11, 0.07))),
    new Mesh(back().rotateY(-QUARTER), matte(new Color(0.05, 0.46, 0.42))),
    new Mesh(block, plaster),
    new Mesh(new SphereGeometry(0.4, 32, 16).translate(0.42, -0.6, 0.3), plaster),
    lamp,
  );
}

/**
 * Gives the page `pictureAfter(samples)` and `traceTo(error, mostSamples)`.
 * @param {{ side: number, bounces: number }} options
 * @returns {Promise<import("../probe.js").Scene>}
 */
export default async function create({ side, bounces }) {
  const { renderer, gl } = createRenderer();
  renderer.setSize(side, side);
  const camera = new PerspectiveCamera((Math.atan(1 / (EYE - 1)) * 360) / Math.PI, 1);
  camera.position.z = EYE;
  const scene = Object.assign(room(), { background: new Color(0) });

  /** One that has compiled its shader, and has no samples yet. */
  const started = async () => {
    const tracer = new WebGLPathTracer(renderer);
    Object.assign(tracer, { bounces, renderDelay: 0, minSamples: 0, fadeDuration: 0 });
    tracer.rasterizeScene = false;
    tracer.tiles.set(1, 1);
    tracer.setScene(scene, camera);
    while (tracer.samples < 1) {
      tracer.renderSample();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    finish(gl);
    tracer.reset();
    return tracer;
  };
  const timed = await started();

  /** Top row first. */
  const picture = () => {
    const rows = new Uint8Array(finish(gl, side, side).buffer);
    const row = (/** @type {number} */ y) => [...rows.subarray(4 * side * y, 4 * side * (y + 1))];
    return Array.from({ length: side }, (_, y) => row(side - 1 - y)).flat();
  };
  Object.assign(globalThis, {
    /** @param {number} samples */
    pictureAfter(samples) {
      while (timed.samples < samples) timed.renderSample();
      return picture();
    },
    /** @type {(wanted: number, mostSamples: number) => Promise<Traced>} */
    async traceTo(wanted, mostSamples) {
      const twin = await started();
      for (let milliseconds = 0; ; ) {
        twin.renderSample();
        const other = picture();
        const began = performance.now();
        timed.renderSample();
        finish(gl);
        milliseconds += performance.now() - began;
        const [pixels, { samples }] = [picture(), timed];
        const error = errorOf(pixels, other);
        if (error <= wanted || samples >= mostSamples)
          return { milliseconds, samples, error, pixels };
      }
    },
  });
  return { gl, frame() {} };
}
