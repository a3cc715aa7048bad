// A plane slices a ring. The stencil buffer finds the hole that this leaves, and a cap closes it.

import { CORAL, SLATE, TEAL } from "./helpers/colors.js";
import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import {
  createCamera, createRound, DISC, placed, RING, SOLID_VERTEX_SHADER,
} from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec4 u_plane;
uniform vec3 u_color;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique plane_distance is_cut_away

void main() {
    if (is_cut_away(plane_distance(u_plane, v_position))) discard;
    o_color = vec4(u_color * (0.7 + 0.35 * dot(normalize(v_normal), vec3(0.33, 0.8, 0.5))), 1.0);
}`;

// A line of sight leaves a solid as often as it enters it, unless it goes in by the cut. So each
// back face adds 1 and each front face takes 1 away. There is no depth test, so hidden ones count.
function counting() {
  gl.enable(gl.STENCIL_TEST);
  gl.stencilFunc(gl.ALWAYS, 0, 0xff);
  gl.stencilOpSeparate(gl.BACK, gl.KEEP, gl.KEEP, gl.INCR_WRAP);
  gl.stencilOpSeparate(gl.FRONT, gl.KEEP, gl.KEEP, gl.DECR_WRAP);
  gl.colorMask(false, false, false, false);
  gl.disable(gl.DEPTH_TEST);
}

// The cap is a plain disc. Drawn only where the count is not 0, it takes the shape of the cut.
function where_unpaired() {
  gl.stencilFunc(gl.NOTEQUAL, 0, 0xff);
  gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
  gl.colorMask(true, true, true, true);
  gl.enable(gl.DEPTH_TEST);
}

const gl = document.querySelector("canvas").getContext("webgl2", { stencil: true });
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const [ring, disc] = [createRound(gl, RING), createRound(gl, DISC)];
useProgram(gl, program, { u_camera: createCamera([1, 2.6, 3.6], [0, -0.2, 0]) });
gl.enable(gl.DEPTH_TEST);

function drawClipped(mesh, model, plane, color) {
  useProgram(gl, program, { u_model: model, u_plane: plane, u_color: color });
  drawMesh(gl, mesh);
}

animate((seconds) => {
  // 0x - 1y + 0z + height is positive below that height, so what is below is kept.
  const height = 0.2 + 0.6 * Math.sin(seconds);
  const plane = [0, -1, 0, height];
  const model = new DOMMatrix().rotate(55, 0, 0);
  clearScreen(gl, SLATE);
  gl.clear(gl.STENCIL_BUFFER_BIT);
  drawClipped(ring, model, plane, TEAL);
  counting();
  drawClipped(ring, model, plane, TEAL);
  where_unpaired();
  // The cap's own plane cuts nothing away. Try leaving this draw out, to see the hollow inside.
  drawClipped(disc, placed([0, height, 0], [2, 1, 2]), [0, 0, 0, 1], CORAL);
  gl.disable(gl.STENCIL_TEST);
});
