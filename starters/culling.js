// The same cube three times. From the left: back faces culled, front faces culled, and then with
// neither culling nor a depth test, so that whichever face is drawn last wins.

import { SLATE } from "./helpers/colors.js";
import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, SOLID_VERTEX_SHADER } from "./helpers/solids.js";

// A face takes its colour from its normal, so that you can tell the six apart.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_normal;
out vec4 o_color;
void main() {
    vec3 color = 0.62 + 0.38 * v_normal;
    o_color = vec4(gl_FrontFacing ? color : 0.65 * color, 1.0);
}`;

// A triangle's corners run one way round on the screen when it faces us, and the other way when it
// faces away. `frontFace` is the way that counts as the front, and `cullFace` is the side to drop.
function cull(frontFace, cullFace) {
  gl.enable(gl.CULL_FACE);
  gl.frontFace(frontFace);
  gl.cullFace(cullFace);
}

// Culling cannot tell which of two front faces is nearer. So each pixel remembers its depth, and
// takes a new fragment only if that is less.
function nearest_wins() {
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LESS);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const box = createBox(gl);
const camera = createCamera([0, 1.8, 4], [0, 0, 0], 320 / 600);

function drawCube(panel, seconds) {
  gl.viewport(320 * panel, 0, 320, 600);
  const model = new DOMMatrix().rotateAxisAngle(0, 1, 0, 35 + 25 * seconds);
  useProgram(gl, program, { u_camera: camera, u_model: model });
  drawMesh(gl, box);
}

animate((seconds) => {
  clearScreen(gl, SLATE);
  nearest_wins();
  // The back of a closed solid is always hidden, so dropping it changes nothing. Try gl.CW.
  cull(gl.CCW, gl.BACK);
  drawCube(0, seconds);
  // Without its front, we look at the inside of its back.
  cull(gl.CCW, gl.FRONT);
  drawCube(1, seconds);
  gl.disable(gl.CULL_FACE);
  gl.disable(gl.DEPTH_TEST);
  drawCube(2, seconds);
});
