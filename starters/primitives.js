// One buffer of six vertices, joined in eight ways. Top: POINTS, LINES, LINE_STRIP and LINE_LOOP.
// Bottom: TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN, and TRIANGLES by way of indices.

import { AMBER, BLUE, CORAL, LIME, SLATE, TEAL, VIOLET } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec3 a_color;
out vec3 v_color;
void main() {
    gl_Position = vec4(a_position, 0.0, 1.0);
    gl_PointSize = 12.0;
    v_color = a_color;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_color;
out vec4 o_color;
void main() {
    o_color = vec4(v_color, 1.0);
}`;

// A vertex knows nothing of its neighbours, so one buffer serves for every mode.
const vertex = (position, color) => [...position, ...color];

// They zigzag from left to right. Try another order.
const VERTICES = [
  vertex([-0.8, 0.4], CORAL),
  vertex([-0.6, -0.6], AMBER),
  vertex([-0.1, 0.7], LIME),
  vertex([0.1, -0.4], TEAL),
  vertex([0.6, 0.5], BLUE),
  vertex([0.8, -0.7], VIOLET),
];

// `drawArrays` takes the vertices as they lie, so one that is used twice must be stored twice.
function draw_arrays(mode) {
  gl.drawArrays(mode, 0, VERTICES.length);
}

// `drawElements` walks a second buffer, of indices, and fetches the vertex that each one names.
function draw_elements(mode, count) {
  gl.drawElements(mode, count, gl.UNSIGNED_SHORT, 0);
}

// Two triangles that share vertex 2.
const INDICES = [0, 1, 2, 2, 5, 4];

const gl = document.querySelector("canvas").getContext("webgl2");
gl.useProgram(createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER));
createMesh(gl, VERTICES.flat(), [2, 3]);
gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(INDICES), gl.STATIC_DRAW);

const MODES = [
  gl.POINTS, gl.LINES, gl.LINE_STRIP, gl.LINE_LOOP,
  gl.TRIANGLES, gl.TRIANGLE_STRIP, gl.TRIANGLE_FAN,
];

// The viewport is the part of the canvas to draw in. It counts from the bottom left.
const usePanel = (index) => gl.viewport((index % 4) * 240, index < 4 ? 300 : 40, 240, 260);

animate(() => {
  clearScreen(gl, SLATE);
  MODES.forEach((mode, index) => {
    usePanel(index);
    draw_arrays(mode);
    draw_arrays(gl.POINTS); // to show where the vertices are
  });
  usePanel(7);
  draw_elements(gl.TRIANGLES, INDICES.length);
  draw_arrays(gl.POINTS);
});
