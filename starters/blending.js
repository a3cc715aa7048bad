// Three panes of glass turn in front of a pillar. Each is blended with whatever is behind it.

import { BLUE, CORAL, LIME, PAPER, SLATE } from "./helpers/colors.js";
import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, placed, SOLID_VERTEX_SHADER } from "./helpers/solids.js";
import { distance } from "./helpers/vectors.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 u_color;
uniform float u_alpha;
in vec3 v_normal;
out vec4 o_color;

#technique source_color

void main() {
    o_color = source_color(u_color * (0.9 + 0.1 * v_normal.z), u_alpha);
}`;

// Opaque things replace what is behind them and write their depth, so they may come in any order.
function opaque() {
  gl.disable(gl.BLEND);
  gl.depthMask(true);
}

// A pixel becomes source × its factor + destination × its factor. Glass is tested against depth, so
// that walls hide it, but it must hide nothing itself.
function glass(sourceFactor, destinationFactor) {
  gl.enable(gl.BLEND);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(sourceFactor, destinationFactor);
  gl.depthMask(false);
}

// Each pane is blended with what is behind it, which must be there first.
const far_to_near = (eye, panes) =>
  panes.toSorted((a, b) => distance(eye, b.centre) - distance(eye, a.centre));

const PANES = [
  { centre: [-0.9, 0.3, 1], color: CORAL },
  { centre: [0, 0, 0], color: LIME },
  { centre: [0.9, -0.3, -1], color: BLUE },
];

// With `alpha: false` the page never shows through the canvas, whatever alpha is written.
const gl = document.querySelector("canvas").getContext("webgl2", { alpha: false });
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const box = createBox(gl);
gl.enable(gl.DEPTH_TEST);
gl.enable(gl.CULL_FACE);

function drawBox(centre, size, color, alpha) {
  useProgram(gl, program, { u_model: placed(centre, size), u_color: color, u_alpha: alpha });
  drawMesh(gl, box);
}

animate((seconds) => {
  const eye = [3 * Math.sin(seconds / 2), 1, 7];
  useProgram(gl, program, { u_camera: createCamera(eye, [0, 0, 0]) });
  opaque(); // before the clear, which cannot reset depth while the mask is off
  clearScreen(gl, SLATE);
  drawBox([0, 0, -2], [0.6, 5, 0.6], PAPER, 1);
  // Try ONE and ONE, which add light, or DST_COLOR and ZERO, which filter it.
  glass(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  for (const { centre, color } of far_to_near(eye, PANES))
    drawBox(centre, [2.4, 2.4, 0.02], color, 0.6);
});
