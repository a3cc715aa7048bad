// A flat floor and a flat wall that look studded, under a circling lamp.

import { clearScreen, createMesh, createProgram, createTexture, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera, u_model;
layout(location = 0) in vec2 a_uv;
out vec3 v_position, v_normal, v_tangent;
out vec2 v_uv;
void main() {
    v_uv = a_uv;
    v_position = (u_model * vec4(a_uv, 0.0, 1.0)).xyz;
    v_tangent = u_model[0].xyz; // u grows along the sheet's own x, and it faces its own z
    v_normal = u_model[2].xyz;
    gl_Position = u_camera * vec4(v_position, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_map;
uniform vec3 u_lamp;
in vec3 v_position, v_normal, v_tangent;
in vec2 v_uv;
out vec4 o_color;

#technique from_texel tangent_frame to_world

void main() {
    mat3 frame = tangent_frame(v_normal, vec4(v_tangent, 1.0));
    vec3 n = to_world(frame, from_texel(texture(u_map, v_uv).rgb));
    vec3 to_lamp = u_lamp - v_position;
    float lamp = 9.0 * max(dot(n, normalized(to_lamp)), 0.0) / (dot(to_lamp, to_lamp) + 1.0);
    o_color = vec4(sqrt(vec3(0.5, 0.3, 0.14) * lamp + vec3(0.01, 0.015, 0.03)), 1.0);
}`;

// One round stud. Try another shape: any function of x and y from 0 to 1 will do.
const height = (x, y) => 0.12 * Math.cos(Math.min(7.5 * Math.hypot(x - 0.5, y - 0.5), Math.PI));

const SIDE = 128;
const map = new ImageData(SIDE, SIDE);
for (let texel = 0; texel < SIDE * SIDE; texel++) {
  const [x, y, apart] = [(texel % SIDE) / SIDE, Math.floor(texel / SIDE) / SIDE, 1 / SIDE];
  const across = (height(x + apart, y) - height(x - apart, y)) / (2 * apart);
  const up = (height(x, y + apart) - height(x, y - apart)) / (2 * apart);
  const normal = [-across, -up, 1].map((part) => part / Math.hypot(across, up, 1));
  map.data.set([...normal.map((part) => 127.5 * (part + 1)), 255], 4 * texel);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const sheet = createMesh(gl, [-8, 0,  8, 0,  8, 6,  -8, 0,  8, 6,  -8, 6], [2]);
createTexture(gl, map);

animate((seconds) => {
  clearScreen(gl, [0.08, 0.1, 0.17]);
  const camera = createCamera([0, 3.5, 8], [0, 1, 1]);
  const lamp = [3 * Math.sin(seconds), 1.6, 1.8];
  for (const model of [new DOMMatrix(), new DOMMatrix().translate(0, 0, 6).rotate(-90, 0, 0)]) {
    useProgram(gl, program, { u_camera: camera, u_model: model, u_lamp: lamp });
    drawMesh(gl, sheet);
  }
});
