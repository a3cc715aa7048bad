// A lamp circles three shapes. Each pixel adds ambient, diffuse and specular light.

import { AMBER, BLUE, CORAL, SLATE } from "./helpers/colors.js";
import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import {
  BALL, createCamera, createRound, placed, RING, SOLID_VERTEX_SHADER,
} from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 u_paint, u_lamp, u_eye, u_strengths;
uniform float u_shininess;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique unit_normal phong_terms lit_color

void main() {
    vec3 n = unit_normal(v_normal);
    vec3 l = normalized(u_lamp - v_position);
    vec3 v = normalized(u_eye - v_position);
    o_color = lit_color(vec4(u_paint, 1.0), phong_terms(n, l, v, u_strengths, u_shininess));
}`;

// Ambient, diffuse and specular. Try each alone, with the other two at 0.
const STRENGTHS = [0.2, 0.8, 0.6];
const EYE = [0, 2, 8];

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const [ball, ring] = [createRound(gl, BALL), createRound(gl, RING)];
gl.enable(gl.DEPTH_TEST);

function drawLit(mesh, model, paint, shininess) {
  useProgram(gl, program, { u_model: model, u_paint: paint, u_shininess: shininess });
  drawMesh(gl, mesh);
}

animate((seconds) => {
  const lamp = [-6 * Math.cos(seconds), 5, 5 + 3 * Math.sin(seconds)];
  const camera = createCamera(EYE, [0, 0, 0]);
  clearScreen(gl, SLATE);
  // A uniform keeps its value, so these serve all three draws.
  useProgram(gl, program, { u_camera: camera, u_eye: EYE, u_lamp: lamp, u_strengths: STRENGTHS });
  drawLit(ball, placed([-2.9, 0, 0], [1.1, 1.1, 1.1]), CORAL, 6);
  drawLit(ring, new DOMMatrix().rotate(50, 20 * seconds, 0), AMBER, 30);
  drawLit(ball, placed([2.9, 0, 0], [1.1, 1.1, 1.1]), BLUE, 150);
});
