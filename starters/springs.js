// A net of masses and springs hangs from five pins. Move the pointer to drag the middle pin.

import { SLATE } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram } from "./helpers/gl.js";
import { simulate, watchPointer } from "./helpers/page.js";
import { add, distance, dot, scale, subtract } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 a_position; // in metres, on a canvas of 4.8 × 3
layout(location = 1) in float a_stretch;
out vec3 v_color;
void main() {
    gl_Position = vec4(a_position / vec2(2.4, 1.5), 0.0, 1.0);
    gl_PointSize = 6.0;
    v_color = mix(vec3(0.24, 0.84, 0.77), vec3(1.0, 0.48, 0.4), clamp(4.0 * a_stretch, 0.0, 1.0));
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_color;
out vec4 o_color;
void main() {
    o_color = vec4(v_color, 1.0);
}`;

// Try a softer spring. A much stiffer one needs shorter steps, or the net explodes.
const [STIFFNESS, DAMPING, MASS, GRAVITY] = [120, 0.5, 0.02, 9.8];
const [COLUMNS, ROWS, REST] = [21, 12, 0.17];

// Hooke's law: the force on the mass at `a` grows with the stretch, and acts against it.
function spring_force(a, b, rest, stiffness) {
  const stretch = distance(a, b) - rest;
  return scale(-stiffness * stretch, direction(a, b));
}

// The unit vector from `b` to `a`. Two masses in one place have none, and get no force.
const direction = (a, b) => scale(1 / Math.max(distance(a, b), 1e-6), subtract(a, b));

// Damping resists only a change of length, so a spring still swings and falls freely.
function damped_force(a, b) {
  const along = direction(a.position, b.position);
  const drag = scale(-DAMPING * dot(subtract(a.velocity, b.velocity), along), along);
  return add(spring_force(a.position, b.position, REST, STIFFNESS), drag);
}

// Each mass has its weight, and each spring pulls its two ends equally, in opposite directions.
function add_up_forces() {
  for (const mass of masses) mass.force = [0, -MASS * GRAVITY];
  for (const [a, b] of springs) {
    const force = damped_force(a, b);
    a.force = add(a.force, force);
    b.force = subtract(b.force, force);
  }
}

// The velocity changes by the force, and less for a heavier mass.
function kick(h) {
  for (const mass of masses)
    if (!mass.fixed) mass.velocity = add(mass.velocity, scale(h / MASS, mass.force));
}

// The position changes by the velocity.
function drift(h) {
  for (const mass of masses) mass.position = add(mass.position, scale(h, mass.velocity));
}

// Moving by the new velocity keeps the energy in bounds. Try the drift before the kick.
function semi_implicit_euler(h) {
  add_up_forces();
  kick(h);
  drift(h);
}

const [masses, springs] = [[], []];
for (let row = 0; row < ROWS; row++)
  for (let column = 0; column < COLUMNS; column++) {
    const position = [(column - (COLUMNS - 1) / 2) * REST, 1.2 - row * REST];
    const mass = { position, velocity: [0, 0], fixed: row === 0 && column % 5 === 0 };
    if (column > 0) springs.push([mass, masses.at(-1)]);
    if (row > 0) springs.push([mass, masses.at(-COLUMNS)]);
    masses.push(mass);
  }

const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2");
gl.useProgram(createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER));
createMesh(gl, [], [2, 1]);

let pointer = masses[10].position;
watchPointer(canvas, ([x, y]) => {
  pointer = [x / 200 - 2.4, 1.5 - y / 200];
});

function tick(seconds) {
  masses[10].velocity = scale(8, subtract(pointer, masses[10].position));
  for (let step = 0; step < 2; step++) semi_implicit_euler(seconds / 2);
}

simulate(tick, () => {
  // Each spring is a line, which turns red as it stretches.
  const numbers = springs.flatMap(([a, b]) => {
    const stretch = distance(a.position, b.position) / REST - 1;
    return [...a.position, stretch, ...b.position, stretch];
  });
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(numbers), gl.DYNAMIC_DRAW);
  clearScreen(gl, SLATE);
  gl.drawArrays(gl.LINES, 0, 2 * springs.length);
  gl.drawArrays(gl.POINTS, 0, 2 * springs.length);
});
