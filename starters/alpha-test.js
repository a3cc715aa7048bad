// Every tree is two crossed rectangles. The clear parts of their picture are discarded, so the
// depth test puts the rest in order, and nothing is sorted.

import { SKY } from "./helpers/colors.js";
import {
  clearScreen, createMesh, createProgram, createTexture, drawMesh, useProgram,
} from "./helpers/gl.js";
import { animate, loadImage } from "./helpers/page.js";
import { createCamera, placed } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera, u_model;
layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_uv;
out vec2 v_uv;
void main() {
    gl_Position = u_camera * u_model * vec4(a_position, 0.0, 1.0);
    v_uv = a_uv;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_picture;
uniform vec4 u_part; // of the picture, in texels: x, y, width and height
uniform float u_threshold;
in vec2 v_uv;
out vec4 o_color;

#technique discard_below straight_color

void main() {
    vec2 uv = (u_part.xy + v_uv * u_part.zw) / vec2(textureSize(u_picture, 0));
    vec4 texel = texture(u_picture, uv);
    discard_below(texel.a, u_threshold);
    o_color = vec4(straight_color(texel), 1.0);
}`;

// What is discarded writes no depth. The state is that of any solid, but a leaf has two sides.
function tested(threshold) {
  gl.enable(gl.DEPTH_TEST);
  gl.disable(gl.CULL_FACE);
  useProgram(gl, program, { u_threshold: threshold });
}

const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const card = createMesh(gl, [
  // x, y, u, v
  -1, 0, 0, 1,   1, 0, 1, 1,    1, 2, 1, 0,
  -1, 0, 0, 1,   1, 2, 1, 0,   -1, 2, 0, 0,
], [2, 2]);
gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
createTexture(gl, await loadImage("tiles"));

function drawCard(model, part) {
  useProgram(gl, program, { u_model: model, u_part: part });
  drawMesh(gl, card);
}

animate((seconds) => {
  const eye = [7 * Math.sin(seconds / 4 + 0.4), 2.5, 7 * Math.cos(seconds / 4 + 0.4)];
  clearScreen(gl, SKY);
  useProgram(gl, program, { u_camera: createCamera(eye, [0, 0.7, 0]) });
  // No alpha is below 0, so try 0 to turn the test off and see the rectangles.
  tested(0.5);
  drawCard(placed([0, 0, 30], [30, 30, 30]).rotate(-90, 0, 0), [0.5, 0.5, 0, 0]); // one green texel
  for (let tree = 0; tree < 6; tree++) {
    const foot = placed([2.4 * Math.sin(tree * 1.05), 0, 2.4 * Math.cos(tree * 1.05)], [1, 1, 1]);
    const part = [32 * (tree % 3), 64.1, 32, 31.8];
    for (const turn of [0, 90]) drawCard(foot.rotate(0, turn, 0), part);
  }
});
