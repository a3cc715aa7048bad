// Two boxes are apart exactly when their shadows leave a gap on some axis. With none they turn red.

import { BLUE, CORAL, SLATE, TEAL } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate, show } from "./helpers/page.js";
import { createBox, createCamera, createPainter } from "./helpers/solids.js";
import { cross, dot, normalise, scale } from "./helpers/vectors.js";

// An oriented box: its centre, half of its length along each of its own axes, and those axes.
function place(half, rotation, centre) {
  const cells = [...rotation.toFloat64Array()];
  return { centre, half, axes: [0, 4, 8].map((column) => cells.slice(column, column + 3)) };
}

// The 15 axes to try: the three of `a`, the three of `b`, and the nine that are square to an edge
// of each. Parallel edges have no such axis.
function axis_to_try(a, b, index) {
  if (index < 6) return [...a.axes, ...b.axes][index];
  const axis = cross(a.axes[Math.floor(index / 3) - 2], b.axes[index % 3]);
  return dot(axis, axis) > 1e-6 ? normalise(axis) : undefined;
}

// The stretch of the unit vector `axis` that a box covers.
function shadow(box, axis) {
  const reach = dot(box.half, box.axes.map((own) => Math.abs(dot(own, axis))));
  return { min: dot(box.centre, axis) - reach, max: dot(box.centre, axis) + reach };
}

// The part that two shadows share. Where they share nothing it is inside out, and is the gap.
const shared = (a, b) => ({ min: Math.max(a.min, b.min), max: Math.min(a.max, b.max) });

// A gap on one axis proves the boxes apart. Try only the first 3 axes, and see false hits.
function apart(a, b) {
  for (let index = 0; index < 15; index++) {
    const axis = axis_to_try(a, b, index);
    const part = axis && shared(shadow(a, axis), shadow(b, axis));
    if (part && part.min > part.max) return true;
  }
  return false;
}

const gl = document.querySelector("canvas").getContext("webgl2");
const [paint, cube] = [createPainter(gl), createBox(gl)];
const camera = createCamera([0, 3, 8], [0.5, 0, 0]);
gl.enable(gl.DEPTH_TEST);

function drawBox({ centre, half, axes }, color) {
  const columns = axes.flatMap((axis, i) => [...scale(2 * half[i], axis), 0]);
  paint(cube, camera, new DOMMatrix([...columns, ...centre, 1]), color);
}

animate((seconds) => {
  const turned = (x, y, z) => new DOMMatrix().rotate(x * seconds, y * seconds - 35, z * seconds);
  const a = place([1.6, 0.4, 0.6], turned(10, 20, 35), [-1, 0, 0]);
  const b = place([0.5, 1.3, 0.7], turned(30, 15, 20), [1.7 + 1.6 * Math.cos(seconds), 0, 0]);
  const isApart = apart(a, b);
  clearScreen(gl, SLATE);
  drawBox(a, isApart ? TEAL : CORAL);
  drawBox(b, isApart ? BLUE : CORAL);
  show(isApart ? "They are apart." : "They hit.");
});
