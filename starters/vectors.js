// Red is a, and blue is b. Yellow is a + b, green is a × b, and white is the part of b along a.

import { AMBER, BLUE, CORAL, LIME, PAPER, SLATE } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate, show } from "./helpers/page.js";
import { CONE, createCamera, createPainter, createRound, placed } from "./helpers/solids.js";
import { clamp } from "./helpers/vectors.js";

// Follow a, and then b from where a ended.
const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

const scale = (k, v) => [k * v[0], k * v[1], k * v[2]];

// Between two points, this is the displacement that leads from b to a.
const subtract = (a, b) => add(a, scale(-1, b));

// It equals |a| |b| cos θ, so it is 0 when the two are square to each other.
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

// This is Pythagoras, twice over.
const length = (v) => Math.sqrt(dot(v, v));

// The direction alone, at length 1. The zero vector has none.
const normalise = (v) => scale(1 / length(v), v);

// In radians. Rounding can leave the cosine a hair past 1, where acos has no answer.
const angle_between = (a, b) => Math.acos(clamp(dot(normalise(a), normalise(b)), -1, 1));

// Splits v into a part along a and a part square to it.
function split(v, a) {
  const parallel = scale(dot(v, normalise(a)), normalise(a));
  return [parallel, subtract(v, parallel)];
}

// It is square to both, by the right-hand rule, and as long as their parallelogram's area.
const cross = (a, b) =>
  [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

const gl = document.querySelector("canvas").getContext("webgl2");
const paint = createPainter(gl);
const [rod, cone] = [createRound(gl, (t) => [1, t], 16), createRound(gl, CONE, 16)];
const camera = createCamera([1.6, 3.2, 4.2], [0.8, 0.6, -0.3]);
gl.enable(gl.DEPTH_TEST);

function drawArrow(from, v, color, width = 0.04) {
  if (length(v) < 0.01) return;
  // The shapes point along y. Two cross products give an x and a z that are square to v.
  const y = normalise(v);
  const x = normalise(cross(y, [0.1, 0.7, 0.7]));
  const frame = new DOMMatrix([...x, 0, ...y, 0, ...cross(x, y), 0, ...from, 1]);
  const neck = Math.max(length(v) - 0.3, 0.001);
  paint(rod, camera, frame.scale(width, neck, width), color);
  paint(cone, camera, frame.multiply(placed([0, neck, 0], [3 * width, 0.3, 3 * width])), color);
}

animate((seconds) => {
  const a = [2, 0, 0]; // Try other vectors.
  const b = [0.7 + 1.4 * Math.sin(seconds), 0, -1.1];
  const origin = [0, 0, 0];
  clearScreen(gl, SLATE);
  drawArrow(origin, a, CORAL);
  drawArrow(origin, b, BLUE);
  drawArrow(a, b, BLUE, 0.015);
  drawArrow(origin, add(a, b), AMBER);
  drawArrow(origin, cross(a, b), LIME);
  drawArrow([0, 0, 0.25], split(b, a)[0], PAPER, 0.025);
  const degrees = (angle_between(a, b) * 180) / Math.PI;
  show(`a · b = ${dot(a, b).toFixed(2)}, and the angle between them is ${degrees.toFixed(0)}°.`);
});
