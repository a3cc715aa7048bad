// Thousands of sprites are moved on the CPU, and drawn with one call.

import { SLATE } from "./helpers/colors.js";
import {
  clearScreen, createProgram, createTexture, useProgram, useTextures,
} from "./helpers/gl.js";
import { loadImage, random, simulate } from "./helpers/page.js";
import { pixelArtContext } from "./helpers/sprites.js";

const VERTEX_SHADER = `#version 300 es
uniform highp sampler2D u_xs, u_ys;
uniform vec2 u_screen;
out vec2 v_texel;

#technique sprite_and_corner column_and_row fetch_position corner_pixel

void main() {
    ivec2 which = sprite_and_corner(gl_VertexID);
    ivec2 slot = column_and_row(which.x, textureSize(u_xs, 0).x);
    vec2 corner = 16.0 * vec2(which.y % 2, which.y / 2);
    vec2 pixel = corner_pixel(fetch_position(u_xs, u_ys, slot), u_screen - 16.0, corner, 1.0);
    gl_Position = vec4((2.0 * pixel / u_screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    // Four tiles that lie side by side in the atlas: a gem, a key, a coin and a heart.
    v_texel = vec2(128 + 16 * (which.x % 4), 48) + corner;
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

// The positions are kept in tables of 500 columns. Try 400 rows, which is 200,000 sprites.
const [COLUMNS, ROWS] = [500, 4];
const COUNT = COLUMNS * ROWS;

// Moves every sprite along one axis. The field runs from 0 to 1, and a sprite that would leave it
// turns back instead.
function advance_one_by_one(positions, velocities, seconds) {
  for (let i = 0; i < positions.length; i++) {
    const next = positions[i] + velocities[i] * seconds;
    if (next >= 0 && next <= 1) positions[i] = next;
    else velocities[i] = -velocities[i];
  }
}

// The sprites share a program, textures and a buffer, so one draw does for all. Each has two
// triangles, and so six indices.
function draw_batch(count) {
  gl.drawElements(gl.TRIANGLES, 6 * count, gl.UNSIGNED_INT, 0);
}

// One flat array for x and one for y, with a texture for each to be copied into.
function createAxis(seed) {
  const positions = Float32Array.from({ length: COUNT }, (_, i) => random(i + seed));
  const velocities = positions.map((_, i) => (random(i + seed + 0.25) - 0.5) / 4);
  return { positions, velocities, texture: createTexture(gl, new ImageData(1, 1)) };
}

const gl = pixelArtContext(960, 600);
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
const [xs, ys] = [createAxis(0), createAxis(0.5)];
const atlas = createTexture(gl, await loadImage("tiles"));
useProgram(gl, program, { u_screen: [960, 600] });
useTextures(gl, program, { u_xs: xs.texture, u_ys: ys.texture, u_atlas: atlas });

const cornerOf = (index) => 4 * Math.floor(index / 6) + [0, 2, 1, 1, 2, 3][index % 6];
const indices = Uint32Array.from({ length: 6 * COUNT }, (_, index) => cornerOf(index));
gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);

function tick(seconds) {
  for (const axis of [xs, ys]) advance_one_by_one(axis.positions, axis.velocities, seconds);
}

simulate(tick, () => {
  // The arrays go to the GPU just as they lie, into the textures on units 0 and 1.
  [xs, ys].forEach(({ positions }, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, COLUMNS, ROWS, 0, gl.RED, gl.FLOAT, positions);
  });
  clearScreen(gl, SLATE);
  draw_batch(COUNT);
});
