// The sky is a picture on a small dome. It travels with the eye, so it never comes any nearer.

import {
  clearScreen, createMesh, createProgram, createTexture, drawMesh, useProgram,
} from "./helpers/gl.js";
import { animate, random } from "./helpers/page.js";
import { createCamera, placed } from "./helpers/solids.js";
import { add, radians } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera, u_model;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
out vec2 v_uv;
void main() {
    gl_Position = u_camera * u_model * vec4(a_position, 1.0);
    v_uv = a_uv;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_picture;
in vec2 v_uv;
out vec4 o_color;
void main() {
    o_color = texture(u_picture, v_uv);
}`;

// In degrees: `heading` from -z towards +x, and `tilt` above level.
function direction(heading, tilt) {
  const [h, t] = [radians(heading), radians(tilt)];
  return [Math.sin(h) * Math.cos(t), Math.sin(t), -Math.cos(h) * Math.cos(t)];
}

// The dome wears a panorama: u goes once round, and v from overhead down to the horizon.
const dome_point = (u, v) => direction(360 * u, 90 * (1 - v));

// The view subtracts the eye's position from everything. Adding it here cancels that, and this is
// all that keeps the sky far away. Try [0, 0, 0] in place of the eye.
const around_the_eye = (eye, size) => new DOMMatrix().translate(...eye).scale(size, size, size);

// With no depth test there are no depth writes, so all that is drawn later covers the sky.
const backdrop = () => gl.disable(gl.DEPTH_TEST);

// A grid of 32 × 32 cells. `point` says where in space each (u, v) lies.
function createSurface(point) {
  const numbers = [];
  for (let cell = 0; cell < 32 * 32; cell++)
    for (const [across, down] of [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]) {
      const [u, v] = [((cell % 32) + across) / 32, (Math.floor(cell / 32) + down) / 32];
      numbers.push(...point(u, v), u, v);
    }
  return createMesh(gl, numbers, [3, 2]);
}

// A sunset behind hills. Any photograph that goes all the way round would do instead.
function paintPanorama() {
  const pen = new OffscreenCanvas(4096, 1024).getContext("2d");
  const glow = pen.createLinearGradient(0, 720, 0, 1024);
  for (const [i, color] of ["#33457f", "#c98ab0", "#ffc880"].entries())
    glow.addColorStop(i / 2, color);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, 4096, 1024);
  pen.fillStyle = "#fff3d0";
  pen.arc(150, 975, 32, 0, 2 * Math.PI);
  pen.fill();
  pen.fillStyle = "#5a4a80";
  for (let x = 0; x < 4096; x++) {
    const angle = radians((360 * x) / 4096);
    pen.fillRect(x, 995 + 14 * Math.sin(23 * angle) + 6 * Math.sin(67 * angle), 1, 200);
  }
  return pen.canvas;
}

function paintFields() {
  const image = new ImageData(64, 64);
  for (let i = 0; i < 64 * 64; i++) image.data.set([70, 100 + 40 * random(i), 90, 255], 4 * i);
  return image;
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const dome = createSurface(dome_point);
const ground = createSurface((u, v) => [u - 0.5, 0, v - 0.5]);
const panorama = createTexture(gl, paintPanorama());
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
// A panorama's left and right edges really do meet, so u repeats. Its top and bottom do not.
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
const fields = createTexture(gl, paintFields());

function drawSurface(mesh, model, texture) {
  useProgram(gl, program, { u_model: model });
  gl.bindTexture(gl.TEXTURE_2D, texture);
  drawMesh(gl, mesh);
}

animate((seconds) => {
  const eye = [9 * Math.sin(seconds / 2), 2, 14];
  const target = add(eye, direction(15 * Math.sin(seconds / 5), 6));
  useProgram(gl, program, { u_camera: createCamera(eye, target) });
  clearScreen(gl, [0x5a / 255, 0x4a / 255, 0x80 / 255]); // what shows below the horizon
  backdrop();
  drawSurface(dome, around_the_eye(eye, 1), panorama);
  gl.enable(gl.DEPTH_TEST);
  drawSurface(ground, placed([0, 0, 0], [160, 1, 160]), fields);
});
