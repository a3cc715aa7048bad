// The light is cut into a few flat tones. The line is the inside of a slightly larger copy, in ink.

import { AMBER, CORAL, SKY } from "./helpers/colors.js";
import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { BALL, createCamera, createRound, RING } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera, u_model;
uniform float u_width;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
out vec3 v_normal;

#technique swollen

void main() {
    v_normal = mat3(u_model) * normalize(a_normal);
    gl_Position = u_camera * u_model * vec4(swollen(a_position, normalize(a_normal), u_width), 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 u_paint;
uniform float u_bands;
in vec3 v_normal;
out vec4 o_color;

#technique diffuse_light banded toon_color

void main() {
    float light = diffuse_light(normalize(v_normal), normalize(vec3(-0.6, 0.7, 0.6)));
    float tone = banded(light, u_bands, fwidth(light * u_bands));
    o_color = vec4(toon_color(u_paint, vec3(0.5, 0.4, 0.65), tone, 0.0), 1.0);
}`;

// Try 2 bands or 8, and a wider line.
const [BANDS, LINE] = [3, 0.04];

// Only the hull's far side is drawn. The model hides all of that but a margin, which is the line.
function inside_only() {
  gl.cullFace(gl.FRONT);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const [ball, ring] = [createRound(gl, BALL), createRound(gl, RING)];
useProgram(gl, program, { u_camera: createCamera([0, 1, 6], [0, 0, 0]), u_bands: BANDS });
gl.enable(gl.DEPTH_TEST);
gl.enable(gl.CULL_FACE);

function drawOutlined(mesh, model, paint) {
  gl.cullFace(gl.BACK);
  useProgram(gl, program, { u_model: model, u_paint: paint, u_width: 0 });
  drawMesh(gl, mesh);
  inside_only();
  useProgram(gl, program, { u_paint: [0.08, 0.1, 0.17], u_width: LINE });
  drawMesh(gl, mesh);
}

animate((seconds) => {
  clearScreen(gl, SKY);
  drawOutlined(ring, new DOMMatrix().translate(-1.2, 0, 0).rotate(50, 25 * seconds, 0), AMBER);
  drawOutlined(ball, new DOMMatrix().translate(1.6, 0, 0), CORAL);
});
