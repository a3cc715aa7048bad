// three-mesh-bvh at its defaults. The geometry has no normals or uv for a hit to interpolate.

import { BufferAttribute, BufferGeometry, DoubleSide, Ray } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { sceneOf } from "./knot.js";

/** @param {import("./knot.js").Size} size */
export default async function create(size) {
  /** @type {MeshBVH} */
  let tree;
  const ray = new Ray();
  return sceneOf(
    {
      build(positions, indices) {
        const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
        tree = new MeshBVH(geometry.setAttribute("position", new BufferAttribute(positions, 3)));
      },
      cast: (rays) =>
        new Float32Array(rays.length / 6).map((_, index) => {
          ray.origin.fromArray(rays, 6 * index);
          ray.direction.fromArray(rays, 6 * index + 3);
          return tree.raycastFirst(ray, DoubleSide)?.distance ?? Infinity;
        }),
    },
    size,
  );
}
