// A chequered floor runs into the distance. The left half reads only the full-size picture, and
// shimmers. The right half reads mipmaps.

import { SKY } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera;
layout(location = 0) in vec2 a_place;
out vec2 v_uv;
void main() {
    gl_Position = u_camera * vec4(a_place.x, 0.0, a_place.y, 1.0);
    v_uv = a_place / 4.0;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_picture;
in vec2 v_uv;
out vec4 o_color;

#technique mipmapped

void main() {
    // Try a bias of 2.0, which blurs, or of -2.0, which brings the shimmer back.
    o_color = mipmapped(u_picture, v_uv, 0.0);
}`;

// The next level: each texel is the mean of the block of 2 × 2 that it replaces.
function halve(image) {
  const side = image.width / 2;
  return createImage(side, (x, y, channel) => {
    const at = (dx, dy) => image.data[4 * ((2 * y + dy) * image.width + 2 * x + dx) + channel];
    return (at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1)) / 4;
  });
}

// Level 0 is the picture, and halving goes on until one texel is left. gl.generateMipmap would do
// the same.
function mip_levels(picture) {
  return picture.width === 1 ? [picture] : [picture, ...mip_levels(halve(picture))];
}

// A filter that uses mipmaps needs every level, even those that it never reads.
function upload_levels(levels) {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  levels.forEach((image, level) => {
    gl.texImage2D(gl.TEXTURE_2D, level, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  });
}

// Only the MIN filter may use mipmaps. An enlarged picture has no better level than 0 to read.
function sampler(min) {
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, min);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
}

// A square picture, with each byte given by a function. Channels are red, green, blue and alpha.
function createImage(side, byteAt) {
  const image = new ImageData(side, side);
  for (let texel = 0; texel < side * side; texel++)
    for (const channel of [0, 1, 2, 3])
      image.data[4 * texel + channel] = byteAt(texel % side, Math.floor(texel / side), channel);
  return image;
}

const [DARK, LIGHT] = [[34, 43, 66, 255], [255, 193, 69, 255]];
const isDark = (x, y) => (Math.floor(x / 32) + Math.floor(y / 32)) % 2 === 1;
const chequers = createImage(256, (x, y, channel) => (isDark(x, y) ? DARK : LIGHT)[channel]);

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
createMesh(gl, [-200, -200, 200, -200, -200, 20, 200, 20], [2]);
upload_levels(mip_levels(chequers));

// The scissor test keeps a draw to one half of the canvas.
function drawHalf(left, filter) {
  gl.scissor(left, 0, 478, 600);
  sampler(filter);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}

animate((seconds) => {
  const z = -((seconds / 2) % 4);
  useProgram(gl, program, { u_camera: createCamera([0, 1.5, z], [0, 0, z - 6]) });
  gl.disable(gl.SCISSOR_TEST);
  clearScreen(gl, SKY);
  gl.enable(gl.SCISSOR_TEST);
  drawHalf(0, gl.LINEAR);
  drawHalf(482, gl.LINEAR_MIPMAP_LINEAR);
});
