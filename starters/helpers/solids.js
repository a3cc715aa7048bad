import { createMesh, createProgram, drawMesh, useProgram } from "./gl.js";

// The matrix of a camera at `eye` that looks at `target`. DOMMatrix is the browser's own 4 × 4.
export function createCamera(eye, target, aspect = 960 / 600, zoom = 2.75) {
  const [x, y, z] = eye.map((value, axis) => value - target[axis]);
  // The perspective, column by column. The world is moved to the eye, and turned, before it.
  return new DOMMatrix([zoom / aspect, 0, 0, 0,  0, zoom, 0, 0,  0, 0, -1, -1,  0, 0, -0.2, 0])
    .rotateAxisAngle(1, 0, 0, (Math.atan2(y, Math.hypot(x, z)) * 180) / Math.PI)
    .rotateAxisAngle(0, 1, 0, (-Math.atan2(x, z) * 180) / Math.PI)
    .translate(-eye[0], -eye[1], -eye[2]);
}

// The matrix that stretches a shape to `size` and moves it to `position`.
export const placed = (position, size) => new DOMMatrix().translate(...position).scale(...size);

// A cube with sides of 1. Each vertex is a position and then a normal.
export function createBox(gl) {
  const numbers = [];
  for (let face = 0; face < 6; face++) {
    const side = face < 3 ? 1 : -1;
    const turned = (v) => [0, 1, 2].map((axis) => v[(axis + face) % 3]);
    for (const [a, b] of [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]])
      numbers.push(...turned([side / 2, (side * a) / 2, b / 2]), ...turned([side, 0, 0]));
  }
  return createMesh(gl, numbers, [3, 3]);
}

// Spins an outline round the y axis. `outline(t)` is a radius and a height, for t from 0 to 1.
export function createRound(gl, outline, steps = 48) {
  const numbers = [];
  for (let cell = 0; cell < steps * steps; cell++)
    for (const [across, up] of [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]) {
      const [angle, t] = [((cell + across) / steps) * 2 * Math.PI, Math.floor(cell / steps) + up];
      const [[r, y], [nextR, nextY]] = [outline(t / steps), outline((t + 0.01) / steps)];
      const spun = (radius, height) => [radius * Math.sin(angle), height, radius * Math.cos(angle)];
      numbers.push(...spun(r, y), ...spun(nextY - y, r - nextR)); // a position, and a normal
    }
  return createMesh(gl, numbers, [3, 3]);
}

export const BALL = (t) => [Math.sin(Math.PI * t), -Math.cos(Math.PI * t)];

export const RING = (t) => [1 + 0.4 * Math.sin(2 * Math.PI * t), -0.4 * Math.cos(2 * Math.PI * t)];

export const CONE = (t) => [1 - t, t];

export const DISC = (t) => [1 - t, 0];

// Puts a vertex on the screen, and hands on its place and its normal in the world.
export const SOLID_VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera, u_model;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
out vec3 v_position, v_normal;
void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    v_normal = normalize(transpose(inverse(mat3(u_model))) * a_normal);
    gl_Position = u_camera * vec4(v_position, 1.0);
}`;

// Returns a function that draws a mesh in one colour, lit from above.
export function createPainter(gl) {
  const program = createProgram(gl, SOLID_VERTEX_SHADER, `#version 300 es
    precision highp float;
    uniform vec4 u_color;
    in vec3 v_normal;
    out vec4 o_color;
    void main() {
        float light = 0.7 + 0.35 * dot(normalize(v_normal), vec3(0.33, 0.8, 0.5));
        o_color = vec4(u_color.rgb * light, u_color.a);
    }`);
  return (mesh, camera, model, color, alpha = 1) => {
    useProgram(gl, program, { u_camera: camera, u_model: model, u_color: [...color, alpha] });
    drawMesh(gl, mesh);
  };
}
