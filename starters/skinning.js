// A tentacle on four joints. The CPU poses them, and each vertex follows a blend of their matrices.

import { SLATE } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera, u_joints[4];
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_weights;
out vec3 v_color;

#technique shares skin_matrix skinned_normal

void main() {
    vec4 weights = shares(a_weights); // try a_weights
    mat4 skin = skin_matrix(u_joints[0], u_joints[1], u_joints[2], u_joints[3], weights);
    gl_Position = u_camera * skin * vec4(a_position, 1.0);
    vec3 normal = normalize(skinned_normal(mat3(skin), a_position * vec3(1, 0, 1)));
    vec3 paint = mat4x3(0.4, 0.7, 1, 1, 0.5, 0.4, 0.6, 0.9, 0.3, 1, 0.8, 0.3) * weights;
    v_color = paint * (0.7 + 0.3 * dot(normal, vec3(-0.5, 0.5, 0.7)));
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_color;
out vec4 o_color;
void main() { o_color = vec4(v_color, 1.0); }`;

// In the bind pose it stands straight up, with joint j at a height of j.
const JOINTS = [0, 1, 2, 3];
const INVERSE_BINDS = JOINTS.map((j) => new DOMMatrix().translate(0, -j, 0));
const vertices = [];
for (let cell = 0; cell < 24 * 40; cell++)
  for (const [across, up] of [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]) {
    const [angle, y] = [((cell + across) * Math.PI) / 12, (Math.floor(cell / 24) + up) / 10];
    const radius = 0.2 * Math.sqrt(4.001 - y);
    const weights = JOINTS.map((j) => Math.max(0, 1 - (y - j - 0.5) ** 2));
    vertices.push(radius * Math.sin(angle), y, radius * Math.cos(angle), ...weights);
  }

// One track, which every joint plays a little later than its parent. Its values are degrees.
const TRACK = { times: [0, 1, 3, 4], values: [0, 35, -35, 0] };

function sample({ times, values }, time) {
  const after = Math.max(1, times.findIndex((key) => key > time));
  const t = (time - times[after - 1]) / (times[after] - times[after - 1]);
  return values[after - 1] * (1 - t) + values[after] * t;
}

function to_world(locals) {
  const world = [];
  for (const local of locals) world.push(world.at(-1)?.multiply(local) ?? local);
  return world;
}

const joint_matrix = (world, inverseBind) => world.multiply(inverseBind); // try world alone

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const tentacle = createMesh(gl, vertices, [3, 4]);
gl.enable(gl.DEPTH_TEST);

animate((seconds) => {
  const bend = (j) => sample(TRACK, (seconds + 4 - 0.3 * j) % 4);
  const locals = JOINTS.map((j) => new DOMMatrix().translate(0, j ? 1 : 0, 0).rotate(bend(j)));
  const uniforms = { u_camera: createCamera([0, 2, 7], [0, 2, 0]) };
  to_world(locals).forEach((world, j) => {
    uniforms[`u_joints[${j}]`] = joint_matrix(world, INVERSE_BINDS[j]);
  });
  clearScreen(gl, SLATE);
  useProgram(gl, program, uniforms);
  drawMesh(gl, tentacle);
});
