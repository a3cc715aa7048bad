// Three rings, one inside the other, turn an aeroplane: green about y, red about x, blue about z.
// When the red one reaches 90°, the other two share an axis, and the gimbal is locked.

import { AMBER, BLUE, CORAL, LIME, PAPER, SLATE } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate, show } from "./helpers/page.js";
import { BALL, createCamera, createPainter, createRound, placed, RING } from "./helpers/solids.js";
import { add, radians, scale } from "./helpers/vectors.js";

// The axes of the outer, middle and inner rings: 0 is x, 1 is y and 2 is z. Try another order.
const ORDER = [1, 0, 2];

// A turn about x, y or z mixes the other two axes. The columns say where the three axes go.
function rotation(axis, degrees) {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
  const columns = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]];
  [columns[next][next], columns[next][last]] = [cos, sin];
  [columns[last][next], columns[last][last]] = [-sin, cos];
  return new DOMMatrix(columns.flat());
}

// The orientation of each ring. A ring rides on the one outside it, and so joins on the right.
// The last is the aeroplane's matrix.
function rings([i, j, k], angles) {
  const outer = rotation(i, angles[i]);
  const middle = outer.multiply(rotation(j, angles[j]));
  const inner = middle.multiply(rotation(k, angles[k]));
  return [outer, middle, inner];
}

// The cosine of the middle angle, give or take its sign. At zero, the gimbal is locked.
function freedom([i, j], matrix) {
  const cell = (row, column) => matrix.toFloat64Array()[4 * column + row];
  return Math.hypot(cell(i, i), cell(i, j));
}

const gl = document.querySelector("canvas").getContext("webgl2");
const paint = createPainter(gl);
const hoop = createRound(gl, (t) => add([0.9, 0], scale(0.1, RING(t))));
const ball = createRound(gl, BALL);
const camera = createCamera([2, 2, 8], [0, 0, 0]);
gl.enable(gl.DEPTH_TEST);

// A hoop lies square to y. Each of these turns one until it holds its own axis and the next ring's.
const squareTo = [rotation(2, 90), new DOMMatrix(), rotation(0, 90)];

animate((seconds) => {
  const angles = [50 - 40 * Math.cos(seconds), -25 * seconds - 30, 30 * Math.sin(seconds)];
  const poses = rings(ORDER, angles);
  clearScreen(gl, SLATE);
  poses.forEach((pose, ring) => {
    const size = 2.6 - 0.3 * ring;
    const lying = squareTo[ORDER[(ring + 2) % 3]].scale(size, size, size);
    paint(hoop, camera, pose.multiply(lying), [CORAL, LIME, BLUE][ORDER[ring]]);
  });
  paint(ball, camera, poses[2].multiply(placed([0, 0, 0], [0.3, 0.3, 1.5])), PAPER);
  paint(ball, camera, poses[2].multiply(placed([0, 0, 0.2], [1.5, 0.06, 0.4])), AMBER);
  paint(ball, camera, poses[2].multiply(placed([0, 0.3, -1.1], [0.05, 0.45, 0.25])), AMBER);
  show(`Freedom left: ${freedom(ORDER, poses[2]).toFixed(2)}`);
});
