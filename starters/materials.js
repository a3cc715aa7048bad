// Balls of plastic below and of metal above, from smooth on the left to rough on the right.

import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { BALL, createCamera, createRound, SOLID_VERTEX_SHADER } from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 u_eye, u_lamp;
uniform float u_metallic, u_roughness;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique alpha_of distribution geometry fresnel head_on paint_of specular diffuse

void main() {
    vec3 base = vec3(0.9, 0.45, 0.1); // in linear light. Try silver: 0.95, 0.93, 0.88
    vec3 n = normalize(v_normal), v = normalize(u_eye - v_position);
    vec3 l = normalize(u_lamp - v_position), h = normalize(l + v);
    float nl = max(dot(n, l), 1e-4), nv = max(dot(n, v), 1e-4), alpha = alpha_of(u_roughness);
    vec3 f = fresnel(head_on(base, u_metallic), dot(v, h));
    vec3 brdf = specular(distribution(dot(n, h), alpha), geometry(nl, nv, alpha), f, nl, nv);
    vec3 light = (brdf + diffuse(paint_of(base, u_metallic), f)) * 4.0 * nl + 0.02 * base;
    o_color = vec4(pow(light / (1.0 + light), vec3(1.0 / 2.2)), 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const [ball, eye] = [createRound(gl, BALL), [0, 0, 11]];
gl.enable(gl.DEPTH_TEST);

animate((seconds) => {
  clearScreen(gl, [0.08, 0.1, 0.17]);
  const lamp = [12 * Math.sin(seconds), 10, 14];
  useProgram(gl, program, { u_camera: createCamera(eye, [0, 0, 0]), u_eye: eye, u_lamp: lamp });
  for (let at = 0; at < 10; at++) {
    const [column, row] = [at % 5, Math.floor(at / 5)];
    const model = new DOMMatrix().translate(2.3 * (column - 2), 2.4 * (row - 0.5));
    useProgram(gl, program, { u_model: model, u_metallic: row, u_roughness: 0.15 + 0.2 * column });
    drawMesh(gl, ball);
  }
});
