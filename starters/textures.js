// One picture on three rectangles, whose u and v run beyond 0 and 1. From the left: REPEAT,
// MIRRORED_REPEAT and CLAMP_TO_EDGE. The first two are filtered by NEAREST, and the last by LINEAR.

import { SLATE } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, useProgram } from "./helpers/gl.js";
import { animate, loadImage } from "./helpers/page.js";

const VERTEX_SHADER = `#version 300 es
uniform float u_shift;
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_uv;
out vec2 v_uv;
void main() {
    gl_Position = vec4(a_position, 0.0, 1.0);
    v_uv = a_uv + vec2(u_shift, 0.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_picture;
in vec2 v_uv;
out vec4 o_color;

#technique color_at

void main() {
    o_color = color_at(u_picture, v_uv);
}`;

// Each vertex is a place on the screen and a place in the picture. u and v run from 0 to 1 across
// the picture, however many texels it has.
const vertices = [
  // x   y    u      v
  -1,  1,  -0.25, -1,
  -1, -1,  -0.25,  2,
   1,  1,   1.25, -1,
   1, -1,   1.25,  2,
];

// GL knows no top or bottom: whichever row is uploaded first lies at v = 0. A picture file begins
// with its top row, so v runs downwards.
function top_row_first(picture) {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
}

// `wrap` says what lies beyond 0 and 1. As a filter, NEAREST takes one texel, and LINEAR weighs the
// four around the point. MIN is for where the picture is shrunk, and MAG for where it is enlarged.
function sampler(wrap, filter) {
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
createMesh(gl, vertices, [2, 2]);
// A sampler reads texture unit 0 unless it is told otherwise, and that is where this is bound.
top_row_first(await loadImage("balloon"));

function drawPanel(index) {
  gl.viewport(24 + 312 * index, 12, 288, 576);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

animate((seconds) => {
  clearScreen(gl, SLATE);
  useProgram(gl, program, { u_shift: 0.3 * Math.sin(seconds) });
  sampler(gl.REPEAT, gl.NEAREST);
  drawPanel(0);
  sampler(gl.MIRRORED_REPEAT, gl.NEAREST);
  drawPanel(1);
  sampler(gl.CLAMP_TO_EDGE, gl.LINEAR);
  drawPanel(2);
});
