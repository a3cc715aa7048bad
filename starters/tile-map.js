// A level is a grid of numbers, and each names a tile of one picture. All of it is a single draw.

import { createMesh, createProgram, createTexture, drawMesh, useProgram } from "./helpers/gl.js";
import { animate, loadImage } from "./helpers/page.js";
import { pixelArtContext } from "./helpers/sprites.js";
import { add } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
uniform vec2 u_screen;
layout(location = 0) in vec2 a_pixel;
layout(location = 1) in vec2 a_texel;
out vec2 v_texel;
void main() {
    vec2 share = a_pixel / u_screen;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
    v_texel = a_texel;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_atlas;
in vec2 v_texel;
out vec4 o_color;
void main() {
    o_color = texelFetch(u_atlas, ivec2(v_texel), 0);
    if (o_color.a < 0.5) discard;
}`;

// The atlas has 16 tiles in a row, and each is 16 texels square.
const [COLUMNS, TILE] = [16, 16];

// Two layers, the ground first. A negative id is an empty cell. Try changing some numbers.
const _ = -1;
const LAYERS = [
  [
    [ 0,  1,  4,  0,  2,  0,  0,  3,  0,  5,  0,  1,  0,  0,  7,  0],
    [ 2,  0,  0,  1,  0,  0,  0,  0,  0,  0, 24, 28, 28, 28, 20,  0],
    [ 0,  0,  3,  0,  0,  0,  1,  0,  2,  0, 26,  9,  9,  9, 21,  1],
    [ 1,  0,  0,  0,  6,  0,  0,  0,  0,  4, 26,  9,  9, 23, 17,  0],
    [ 0,  5,  0,  2,  0,  0,  0,  1,  0,  0, 18, 19, 19, 17,  0,  2],
    [44, 44, 44, 44, 44, 44, 44, 44, 44, 44, 44, 44, 44, 44, 44, 44],
    [35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35],
    [ 0,  2,  0,  0,  4,  0,  1,  0,  0,  7,  0,  0,  3,  0,  5,  0],
    [ 3,  0,  0,  1,  0,  0,  0,  6,  0,  0,  2,  0,  0,  0,  0,  1],
    [ 0,  0,  7,  0,  0,  2,  0,  0,  1,  0,  0,  0,  4,  0,  0,  0],
  ],
  [
    [66, 67,  _,  _,  _,  _,  _,  _, 68, 69,  _,  _,  _,  _,  _,  _],
    [82, 83,  _,  _,  _,  _,  _,  _, 84, 85,  _,  _,  _,  _,  _,  _],
    [ _, 64, 65,  _, 70, 71, 72,  _,  _,  _,  _,  _, 60,  _,  _,  _],
    [ _, 80, 81,  _, 86, 87, 88,  _,  _,  _,  _,  _,  _,  _,  _,  _],
    [ _,  _,  _, 61, 102, 103, 104, 51, 51, 52, _, _,  _,  _,  _, 48],
    [],
    [],
    [ _,  _, 48,  _,  _,  _,  _,  _,  _,  _, 66, 67,  _,  _,  _,  _],
    [ _,  _,  _,  _,  _, 49,  _,  _, 54,  _, 82, 83,  _,  _, 53,  _],
  ],
];

// The top left corner of a tile in the atlas. Ids count along its rows, from 0.
const source = (id, columns, tile) => [(id % columns) * tile, Math.floor(id / columns) * tile];

// The top left corner of a cell in the picture.
const destination = ([x, y], tile) => [x * tile, y * tile];

// Two triangles that take the texels at the source to the pixels at the destination.
function quad(id, cell) {
  const [from, to] = [source(id, COLUMNS, TILE), destination(cell, TILE)];
  const corners = [[0, 0], [0, TILE], [TILE, TILE], [0, 0], [TILE, TILE], [TILE, 0]];
  return corners.flatMap((corner) => [...add(to, corner), ...add(from, corner)]);
}

const numbers = [];
for (const map of LAYERS)
  for (let y = 0; y < map.length; y++)
    for (let x = 0; x < map[y].length; x++) {
      const id = map[y][x];
      if (id >= 0) numbers.push(...quad(id, [x, y]));
    }

const gl = pixelArtContext(256, 160);
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const level = createMesh(gl, numbers, [2, 2]);
createTexture(gl, await loadImage("tiles"));

animate(() => {
  useProgram(gl, program, { u_screen: [256, 160] });
  drawMesh(gl, level);
});
