// A fountain of 20,000 sparks. Each is launched once and never touched again: the vertex shader
// works out where it is from its age alone.

import { clearScreen, createMesh, createProgram, useProgram } from "./helpers/gl.js";
import { animate, random } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";
import { radians } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera;
uniform float u_clock, u_period, u_gravity;
layout(location = 0) in vec3 a_velocity;
layout(location = 1) in float a_birth;
out vec3 v_color;

#technique age place

void main() {
    float t = age(u_clock, a_birth, u_period);
    gl_Position = u_camera * vec4(place(vec3(0.0), a_velocity, u_gravity, t), 1.0);
    gl_PointSize = 90.0 / gl_Position.w;
    float spent = t / u_period;
    v_color = mix(vec3(1.0, 0.6, 0.2), vec3(1.0, 0.2, 0.3), spent) * (1.0 - spent * spent);
}`;

// A point is a square, and gl_PointCoord runs from 0 to 1 across it. This fades it into a disc.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_color;
out vec4 o_color;
void main() {
    o_color = vec4(v_color * max(0.5 - distance(gl_PointCoord, vec2(0.5)), 0.0), 1.0);
}`;

// Try the gravity of the moon, which is 1.6.
const [COUNT, PERIOD, GRAVITY] = [20000, 2.2, 9.8];

// The azimuth runs from +z towards +x, and the elevation up from level. Both are in radians.
function launch_velocity(azimuth, elevation, speed) {
  const level = speed * Math.cos(elevation);
  return [level * Math.sin(azimuth), speed * Math.sin(elevation), level * Math.cos(azimuth)];
}

// Light adds up in any order, so nothing is sorted.
function glow() {
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE);
}

// Four numbers for each spark: the velocity of its launch, and the time of its birth.
const sparks = Array.from({ length: COUNT }, (_, i) => {
  const [azimuth, elevation] = [2 * Math.PI * random(i), radians(88 - 16 * random(i + 0.25))];
  return [...launch_velocity(azimuth, elevation, 8 + 2.5 * random(i + 0.5)), (PERIOD * i) / COUNT];
});

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
createMesh(gl, sparks.flat(), [3, 1]);
const camera = createCamera([0, 4, 12], [0, 2.3, 0]);
useProgram(gl, program, { u_camera: camera, u_period: PERIOD, u_gravity: GRAVITY });
glow();

animate((seconds) => {
  clearScreen(gl, [0.08, 0.1, 0.17]);
  // This one number is all that goes to the GPU in a frame.
  useProgram(gl, program, { u_clock: seconds % PERIOD });
  gl.drawArrays(gl.POINTS, 0, COUNT);
});
