// The same nine boxes from the same place: in perspective on the left, orthographic on the right.

import { AMBER, BLUE, CORAL, SLATE } from "./helpers/colors.js";
import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox } from "./helpers/solids.js";
import { cross, dot, normalise, subtract } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_projection, u_view;
uniform vec3 u_offset, u_color;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
out vec3 v_color;

#technique to_clip

void main() {
    gl_Position = to_clip(u_projection, u_view, a_position + u_offset);
    v_color = u_color * (0.7 + 0.35 * dot(a_normal, vec3(0.33, 0.8, 0.5)));
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_color;
out vec4 o_color;
void main() {
    o_color = vec4(v_color, 1.0);
}`;

// GL lists a matrix by columns. This lets one be written as it is printed.
const from_rows = (rows) => new DOMMatrix([0, 1, 2, 3].flatMap((i) => rows.map((row) => row[i])));

// The rows are the camera's own axes, so each measures a point along one of them, from the eye.
function look_at(eye, target, up) {
  const z = normalise(subtract(eye, target)); // backwards
  const x = normalise(cross(up, z)); // to the right
  const y = cross(z, x); // `up`, made square to the view
  return from_rows([
    [...x, -dot(x, eye)],
    [...y, -dot(y, eye)],
    [...z, -dot(z, eye)],
    [0, 0, 0, 1],
  ]);
}

// Left, right, bottom and top are measured on the near plane. Near and far are distances ahead.
// The last row puts the distance ahead, -z, into w. Dividing by that makes far things small.
function frustum(l, r, b, t, n, f) {
  return from_rows([
    [2 * n / (r - l), 0,               (r + l) / (r - l),  0],
    [0,               2 * n / (t - b), (t + b) / (t - b),  0],
    [0,               0,               -(f + n) / (f - n), -2 * f * n / (f - n)],
    [0,               0,               -1,                 0],
  ]);
}

// Scales and shifts a box onto the cube from -1 to 1. w stays 1, so distance does not change size.
function ortho(l, r, b, t, n, f) {
  return from_rows([
    [2 / (r - l), 0,           0,            -(r + l) / (r - l)],
    [0,           2 / (t - b), 0,            -(t + b) / (t - b)],
    [0,           0,           -2 / (f - n), -(f + n) / (f - n)],
    [0,           0,           0,            1],
  ]);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const box = createBox(gl);
gl.enable(gl.DEPTH_TEST);

function drawBoxes(view, projection) {
  useProgram(gl, program, { u_view: view, u_projection: projection });
  [BLUE, AMBER, CORAL].forEach((color, row) => {
    for (const x of [-2, 0, 2]) {
      useProgram(gl, program, { u_offset: [x, 0, 2 * row - 2], u_color: color });
      drawMesh(gl, box);
    }
  });
}

animate((seconds) => {
  const view = look_at([1.5 * Math.sin(seconds / 2), 4, 5], [0, 0, 0], [0, 1, 0]);
  clearScreen(gl, SLATE);
  // Try a far plane of 7 in place of 20.
  gl.viewport(0, 0, 480, 600);
  drawBoxes(view, frustum(-0.72, 0.72, -0.9, 0.9, 1, 20));
  gl.viewport(480, 0, 480, 600);
  drawBoxes(view, ortho(-3.6, 3.6, -4.5, 4.5, 1, 20));
});
