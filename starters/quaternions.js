// The aeroplane in front blends between two poses. Behind it are five even steps of the same slerp.

import { BLUE, CORAL, PAPER, SLATE } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, createPainter, placed } from "./helpers/solids.js";
import { add, cross, dot, normalise, radians, scale } from "./helpers/vectors.js";

// A quaternion is [x, y, z, w]. The angle is halved because `rotate` multiplies by q twice.
function from_axis_angle(n, degrees) {
  const half = radians(degrees) / 2;
  return [...scale(Math.sin(half), n), Math.cos(half)];
}

// As turns, r acts first and then q. The cross product is why the order matters.
function product(q, r) {
  const [u, v] = [q.slice(0, 3), r.slice(0, 3)];
  const xyz = add(cross(u, v), add(scale(r[3], u), scale(q[3], v)));
  return [...xyz, q[3] * r[3] - dot(u, v)];
}

// The same angle about the opposite axis undoes a turn.
const conjugate = ([x, y, z, w]) => [-x, -y, -z, w];

// q p q*: the point is written as a quaternion whose w is 0.
const rotate = (q, point) => product(product(q, [...point, 0]), conjugate(q)).slice(0, 3);

// r and -r are the same pose. Blend towards whichever lies nearer to q, to go the short way.
const nearer = (q, r) => (dot(q, r) < 0 ? scale(-1, r) : r);

// Follows the arc from q to r at an even speed, as t goes from 0 to 1.
function slerp(q, r, t) {
  // On so short an arc a straight blend is as good, and does not divide by nearly 0.
  if (dot(q, r) > 0.99999) return normalise(add(scale(1 - t, q), scale(t, r)));
  const arc = Math.acos(dot(q, r));
  const weight = (share) => Math.sin(share * arc) / Math.sin(arc);
  return add(scale(weight(1 - t), q), scale(weight(t), r));
}

// Try other axes (of length 1) and angles, or swap the two factors of the product.
const FIRST = from_axis_angle([0, 1, 0], -70);
const LAST = product(from_axis_angle([0, 1, 0], 60), from_axis_angle([1, 0, 0], -60));

const gl = document.querySelector("canvas").getContext("webgl2");
const [paint, box] = [createPainter(gl), createBox(gl)];
const camera = createCamera([0, 6, 11], [0, 0, 0]);
gl.enable(gl.DEPTH_TEST);

function drawAeroplane(t, position, color) {
  const q = slerp(FIRST, nearer(FIRST, LAST), t);
  // The columns of a matrix are where the three axes and the origin go.
  const [x, y, z] = [rotate(q, [1, 0, 0]), rotate(q, [0, 1, 0]), rotate(q, [0, 0, 1])];
  const pose = new DOMMatrix([...x, 0, ...y, 0, ...z, 0, ...position, 1]);
  paint(box, camera, pose.multiply(placed([0, 0, 0], [0.4, 0.4, 2.2])), PAPER);
  paint(box, camera, pose.multiply(placed([0, 0, 0.3], [2.4, 0.08, 0.6])), color);
  paint(box, camera, pose.multiply(placed([0, 0.4, -0.85], [0.08, 0.6, 0.4])), color);
}

animate((seconds) => {
  clearScreen(gl, SLATE);
  for (const t of [0, 0.25, 0.5, 0.75, 1]) drawAeroplane(t, [12 * t - 6, 0, -3], BLUE);
  drawAeroplane(0.5 - 0.5 * Math.cos(seconds), [0, 1.5, 5], CORAL);
});
