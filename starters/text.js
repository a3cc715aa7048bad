// GL knows nothing of letters. The browser draws them into a bitmap, which goes on a rectangle.

import { SLATE } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
out vec2 v_uv;
void main() {
    gl_Position = u_camera * vec4(a_position, 1.0);
    v_uv = a_uv;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_bitmap;
in vec2 v_uv;
out vec4 o_color;
void main() {
    o_color = texture(u_bitmap, v_uv);
}`;

// Try your own words, in any script.
const LINES = ["Any words you like,", "hanging in the scene"];
const FONT_SIZE = 96;

// Letters stand on their baseline, so the first needs room above it for the tallest of them.
const first_baseline = (fontSize) => (fontSize * 21) / 20;

// From one baseline to the next there must also be room for the tails of g, j and p.
const line_step = (fontSize) => (fontSize * 7) / 5;

function drawBitmap(lines, fontSize) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const font = `bold ${fontSize}px serif`;
  pen.font = font;
  pen.canvas.width = Math.max(...lines.map((line) => pen.measureText(line).width)) + fontSize;
  pen.canvas.height = lines.length * line_step(fontSize);
  // A new size resets the pen.
  Object.assign(pen, { font, fillStyle: "#ffc145", textAlign: "center" });
  lines.forEach((line, index) => {
    const baseline = first_baseline(fontSize) + index * line_step(fontSize);
    pen.fillText(line, pen.canvas.width / 2, baseline);
  });
  return pen.canvas;
}

// Where there is no ink, a bitmap is clear black, and the filter mixes that black into the edge of
// every letter. If each colour is stored times its alpha, that mixture is exactly the right one.
function texels(bitmap) {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
}

// The texels have been weighted by their alpha already, and must not be again.
function blend() {
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

// As large as fits in `room`. It has the bitmap's shape, or the letters would be stretched.
function rectangle_size({ width, height }, room) {
  const zoom = Math.min(room[0] / width, room[1] / height);
  return [width * zoom, height * zoom];
}

// Each vertex is a corner, then its place on the bitmap. A bitmap's y runs down and the world's
// runs up, so the top row goes at the larger y.
function vertices([width, height]) {
  const uvs = [[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]];
  return uvs.flatMap(([u, v]) => [(u - 0.5) * width, (0.5 - v) * height, 0, u, v]);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const bitmap = drawBitmap(LINES, FONT_SIZE);
const rectangle = createMesh(gl, vertices(rectangle_size(bitmap, [5, 3])), [3, 2]);
texels(bitmap);
blend();

animate((seconds) => {
  const turn = 0.7 * Math.sin(seconds);
  const camera = createCamera([5 * Math.sin(turn), 0.8, 5 * Math.cos(turn)], [0, 0, 0]);
  clearScreen(gl, SLATE);
  useProgram(gl, program, { u_camera: camera });
  drawMesh(gl, rectangle);
});
