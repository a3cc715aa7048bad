// A cube, and the same cube after one, two and three steps of Catmull-Clark subdivision.

import { AMBER, SLATE } from "./helpers/colors.js";
import { clearScreen, createMesh } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createCamera, createPainter } from "./helpers/solids.js";
import { add, cross, scale, subtract } from "./helpers/vectors.js";

// Faces share their vertices by number. Try moving one of the points.
const CUBE = {
  points: [0, 1, 2, 3, 4, 5, 6, 7].map((n) => [1, 2, 4].map((bit) => (n & bit ? 1 : -1))),
  faces: [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]],
};

const mean = (points) => scale(1 / points.length, points.reduce(add));
const face_point = (points, face) => mean(face.map((corner) => points[corner]));
const edge_point = (a, b, left, right) => mean([a, b, left, right]);
const vertex_point = (old, faces, middles, n) =>
  scale(1 / n, [faces, scale(2, middles), scale(n - 3, old)].reduce(add));
const face_normal = ([a, b, c, d]) => cross(subtract(c, a), subtract(d, b));

// One step, for a closed mesh. The new points are the old vertices, the faces' and the edges'.
function subdivide({ points, faces }) {
  const centres = faces.map((face) => face_point(points, face));
  const [edges, rings] = [new Map(), points.map(() => ({ centres: [], middles: [] }))];
  const edgeOf = (a, b) => {
    const [key, number] = [a < b ? `${a} ${b}` : `${b} ${a}`, points.length + faces.length];
    if (!edges.has(key)) edges.set(key, { number: number + edges.size, a, b, sides: [] });
    return edges.get(key);
  };
  const quads = faces.flatMap((face, f) =>
    face.map((vertex, corner) => {
      const [next, previous] = [face[(corner + 1) % face.length], face.at(corner - 1)];
      const [leaving, arriving] = [edgeOf(vertex, next), edgeOf(previous, vertex)];
      leaving.sides.push(centres[f]);
      rings[vertex].centres.push(centres[f]);
      rings[vertex].middles.push(mean([points[vertex], points[next]]));
      return [vertex, leaving.number, points.length + f, arriving.number];
    }),
  );
  const moved = rings.map((ring, v) =>
    vertex_point(points[v], mean(ring.centres), mean(ring.middles), ring.middles.length));
  const cuts = [...edges.values()].map((e) => edge_point(points[e.a], points[e.b], ...e.sides));
  return { points: [...moved, ...centres, ...cuts], faces: quads };
}

const gl = document.querySelector("canvas").getContext("webgl2");
const paint = createPainter(gl);
gl.enable(gl.DEPTH_TEST);

const levels = [CUBE];
while (levels.length < 4) levels.push(subdivide(levels.at(-1)));
const meshes = levels.map(({ points, faces }) => {
  const numbers = faces.flatMap((face) => {
    const corners = face.map((vertex) => points[vertex]);
    return [0, 1, 2, 0, 2, 3].flatMap((corner) => [...corners[corner], ...face_normal(corners)]);
  });
  return createMesh(gl, numbers, [3, 3]);
});

animate((seconds) => {
  const camera = createCamera([0, 0, 40], [0, 0, 0], 960 / 600, 10);
  clearScreen(gl, SLATE);
  meshes.forEach((mesh, level) => {
    const model = new DOMMatrix().translate(3 * level - 4.5).rotate(9 * seconds, 20 * seconds, 0);
    paint(mesh, camera, model, AMBER);
  });
});
