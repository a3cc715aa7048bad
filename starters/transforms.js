// A jointed arm. Each part's matrix is its parent's, times a step of its own.

import { AMBER, CORAL, SLATE, STEEL, TEAL } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, createPainter } from "./helpers/solids.js";
import { dot, radians } from "./helpers/vectors.js";

// A matrix is kept here as it is printed: a list of four rows.
function translation(x, y, z) {
  return [[1, 0, 0, x],
          [0, 1, 0, y],
          [0, 0, 1, z],
          [0, 0, 0, 1]];
}

function scaling(x, y, z) {
  return [[x, 0, 0, 0],
          [0, y, 0, 0],
          [0, 0, z, 0],
          [0, 0, 0, 1]];
}

function rotation_y(degrees) {
  const [s, c] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [[ c, 0, s, 0],
          [ 0, 1, 0, 0],
          [-s, 0, c, 0],
          [ 0, 0, 0, 1]];
}

function rotation_z(degrees) {
  const [s, c] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [[c, -s, 0, 0],
          [s,  c, 0, 0],
          [0,  0, 1, 0],
          [0,  0, 0, 1]];
}

// Columns become rows.
const transpose = (m) => m.map((_, column) => m.map((row) => row[column]));

// Each cell is a row of a, dotted with a column of b. In the product, b acts first.
const multiply = (a, b) => a.map((row) => transpose(b).map((column) => dot(row, column)));

// The vector stands on the right, so each later step must join the product on the left.
const compose = (steps) => steps.reduce((soFar, step) => multiply(step, soFar));

// A child's step acts before all of its parents', so it joins on the right.
const push = (stack, step) => stack.push(multiply(stack.at(-1), step));

const gl = document.querySelector("canvas").getContext("webgl2");
const [paint, box] = [createPainter(gl), createBox(gl)];
const camera = createCamera([0, 4, 8], [0, 1.7, 0]);
gl.enable(gl.DEPTH_TEST);

// Stretches the cube, and stands it on the joint. Try these two steps in the other order.
function drawPart(joint, width, length, color) {
  const shape = compose([scaling(width, length, width), translation(0, length / 2, 0)]);
  // GL wants the cells column by column.
  paint(box, camera, new DOMMatrix(transpose(multiply(joint, shape)).flat()), color);
}

animate((seconds) => {
  clearScreen(gl, SLATE);
  const stack = [rotation_y(25 * seconds)];
  drawPart(stack.at(-1), 2.4, 0.3, STEEL);
  push(stack, compose([rotation_z(25 * Math.sin(seconds)), translation(0, 0.2, 0)]));
  drawPart(stack.at(-1), 0.6, 2.2, CORAL);
  push(stack, compose([rotation_z(-70 + 25 * Math.sin(2 * seconds)), translation(0, 2.1, 0)]));
  drawPart(stack.at(-1), 0.45, 1.8, AMBER);
  push(stack, compose([rotation_z(-50), translation(0, 1.7, 0)]));
  drawPart(stack.at(-1), 0.3, 1, TEAL);
});
