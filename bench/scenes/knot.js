// What both hierarchies are given, and how each is timed.

import { TorusKnotGeometry, Vector3 } from "three";
import { seededRandom } from "three/src/math/MathUtils.js";

/**
 * @typedef {object} Hierarchy
 * @property {(positions: Float32Array, indices: Uint32Array) => void} build may reorder the indices
 * @property {(rays: Float32Array) => Float32Array} cast takes an origin and a direction for each ray,
 *   and gives the distance to its nearest hit from either side, or infinity
 */
/** @typedef {{ triangles: number, rays: number }} Size */
/** @typedef {{ build: number[], cast: number[], distances: number[] }} Timed */

const AROUND_THE_TUBE = 250;
/** After one more, which warms the code up. */
const REPEATS = 3;

/**
 * From all round the knot to anywhere in its box, so that no ray follows the path of the last.
 * @param {number} count
 */
function scatteredRays(count) {
  const within = () => 2 * seededRandom() - 1;
  const point = () => new Vector3(within(), within(), within());
  const rays = new Float32Array(6 * count);
  seededRandom(1);
  for (let at = 0; at < rays.length; at += 6) {
    const origin = point().setLength(4);
    const aim = point().multiply({ x: 1.9, y: 1.9, z: 0.9 });
    origin.toArray(rays, at);
    aim
      .sub(origin)
      .normalize()
      .toArray(rays, at + 3);
  }
  return rays;
}

/**
 * It draws nothing, and gives the page `timeHierarchy()`.
 * @param {Hierarchy} hierarchy
 * @param {Size} size
 * @returns {import("../probe.js").Scene}
 */
export function sceneOf({ build, cast }, size) {
  const knot = new TorusKnotGeometry(
    1,
    0.35,
    size.triangles / 2 / AROUND_THE_TUBE,
    AROUND_THE_TUBE,
  );
  const positions = Float32Array.from(knot.getAttribute("position").array);
  const rays = scatteredRays(size.rays);
  const once = () => {
    const indices = Uint32Array.from(knot.index?.array ?? []);
    const began = performance.now();
    build(positions, indices);
    const built = performance.now();
    const distances = cast(rays);
    return { build: built - began, cast: performance.now() - built, distances };
  };
  Object.assign(globalThis, {
    /** @returns {Timed} */
    timeHierarchy() {
      const distances = [...once().distances];
      const runs = Array.from({ length: REPEATS }, once);
      return { build: runs.map((run) => run.build), cast: runs.map((run) => run.cast), distances };
    },
  });
  const gl = /** @type {WebGL2RenderingContext} */ (new OffscreenCanvas(1, 1).getContext("webgl2"));
  return { gl, frame() {} };
}
