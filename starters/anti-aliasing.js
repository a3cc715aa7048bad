// A striped sail in large pixels: on the left with one sample in each, and on the right with the
// GPU's own multisampling.

import { SLATE } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";

const VERTEX_SHADER = `#version 300 es
uniform float u_angle;
layout(location = 0) in vec2 a_position;
out float v_height;
void main() {
    float c = cos(u_angle), s = sin(u_angle);
    v_height = a_position.y;
    gl_Position = vec4(mat2(c, s, -s, c) * a_position / vec2(24.0, 30.0), 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in float v_height; // in large pixels
out vec4 o_color;

#technique stripes

void main() {
    float share = stripes(v_height, 0.15); // try 0.9, and then wave in place of stripes
    o_color = vec4(mix(vec3(0.98, 0.96, 0.92), vec3(1.0, 0.48, 0.4), share), 1.0);
}`;

const [WIDTH, HEIGHT, SAMPLES] = [48, 60, 4];
// A canvas that has samples of its own cannot be copied into.
const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const sail = createMesh(gl, [-17, -15, 17, -18, 8, 24], [2]);

function createTarget(samples) {
  const [framebuffer, colors] = [gl.createFramebuffer(), gl.createRenderbuffer()];
  gl.bindRenderbuffer(gl.RENDERBUFFER, colors);
  gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl.RGBA8, WIDTH, HEIGHT);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colors);
  return framebuffer;
}
const [plain, multisampled] = [createTarget(0), createTarget(SAMPLES)];

function drawSail(target, seconds) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.viewport(0, 0, WIDTH, HEIGHT);
  clearScreen(gl, SLATE);
  useProgram(gl, program, { u_angle: 0.15 * Math.sin(0.5 * seconds) });
  drawMesh(gl, sail);
}

function copy(from, to, place) {
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
  gl.blitFramebuffer(0, 0, WIDTH, HEIGHT, ...place, gl.COLOR_BUFFER_BIT, gl.NEAREST);
}

animate((seconds) => {
  drawSail(plain, seconds);
  copy(plain, null, [0, 0, 480, 600]);

  drawSail(multisampled, seconds);
  copy(multisampled, plain, [0, 0, WIDTH, HEIGHT]); // the resolve, which cannot also magnify
  copy(plain, null, [480, 0, 960, 600]);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
});
