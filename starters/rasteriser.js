// A rasteriser in JavaScript, on a screen of 64 × 40 pixels: a line, and a floor of two triangles.
// WebGL only shows the finished pixels.

import { BLUE, CORAL, SLATE, TEAL } from "./helpers/colors.js";
import { createProgram, createTexture, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { FULL_SCREEN_SHADER, pixelArtContext } from "./helpers/sprites.js";
import { dot, scale } from "./helpers/vectors.js";

const [WIDTH, HEIGHT] = [64, 40];
const image = new ImageData(WIDTH, HEIGHT);
const plot = (x, y, color) => image.data.set([...scale(255, color), 255], 4 * (y * WIDTH + x));

// Bresenham's line. The error is how far the true line is beyond the pixel's centre, times 2 × run.
function line([x, y], [endX, endY], color) {
  const [width, height] = [Math.abs(endX - x), Math.abs(endY - y)];
  const [run, rise] = [Math.max(width, height), Math.min(width, height)];
  const [wayX, wayY] = [Math.sign(endX - x), Math.sign(endY - y)];
  for (let step = 0, error = 0; step <= run; step++) {
    plot(x, y, color);
    error += 2 * rise;
    const across = error > run;
    if (across) error -= 2 * run;
    if (across || width >= height) x += wayX;
    if (across || width < height) y += wayY;
  }
}

// On a grid of sixteenths no sum is rounded, so two triangles agree about a shared edge.
const snap = ({ x, y }) => ({ x: Math.round(16 * x) / 16, y: Math.round(16 * y) / 16 });

// Twice the area of the triangle a, b, p: positive if p is on your right as you walk from a to b.
const edge = (a, b, p) => (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

// Going clockwise, a left edge climbs, and a top edge runs level to the right.
const is_top_left = (a, b) => b.y < a.y || (b.y === a.y && b.x > a.x);

// A centre exactly on an edge belongs to only one of the two triangles that share it.
const is_inside = (e, topLeft) => e > 0 || (e === 0 && topLeft);

// Each corner counts for the share of the area that lies opposite it.
const weights = (edges) => scale(1 / (edges[0] + edges[1] + edges[2]), edges);

// Far corners count for less. Try leaving out the division by w.
const in_perspective = (shares, w) => weights(shares.map((share, i) => share / w[i]));

// The pixels from the least of some numbers to the greatest, cut to the screen.
const bounds = (numbers, size) => [
  Math.max(Math.floor(Math.min(...numbers)), 0),
  Math.min(Math.ceil(Math.max(...numbers)), size),
];

function fill(corners, shade) {
  const [a, b, c] = corners.map(snap);
  const edges = edge(a, b, c) > 0 ? [[b, c], [c, a], [a, b]] : [[c, b], [a, c], [b, a]];
  const [w, u, v] = ["w", "u", "v"].map((name) => corners.map((corner) => corner[name]));
  const [left, right] = bounds([a.x, b.x, c.x], WIDTH);
  const [top, bottom] = bounds([a.y, b.y, c.y], HEIGHT);
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) {
      const e = edges.map(([from, to]) => edge(from, to, { x: x + 0.5, y: y + 0.5 }));
      if (!edges.every(([from, to], i) => is_inside(e[i], is_top_left(from, to)))) continue;
      const shares = in_perspective(weights(e), w);
      plot(x, y, shade(dot(shares, u), dot(shares, v)));
    }
}

// This plays the part of a fragment shader.
const chequer = (u, v) => ((Math.floor(4 * u) + Math.floor(4 * v)) % 2 ? CORAL : BLUE);

// And this of a vertex shader: it turns a corner of the floor, and divides by its distance.
function project(u, v, angle) {
  const [across, back] = [2 * u - 1, 2 * v - 1];
  const w = 2.4 + back * Math.cos(angle) + across * Math.sin(angle);
  const right = across * Math.cos(angle) - back * Math.sin(angle);
  return { x: 32 + (40 * right) / w, y: 44 / w, w, u, v };
}

const gl = pixelArtContext(WIDTH, HEIGHT);
const program = createProgram(gl, FULL_SCREEN_SHADER, `#version 300 es
precision highp float;
uniform sampler2D u_image;
in vec2 v_pixel;
out vec4 o_color;
void main() {
    o_color = texelFetch(u_image, ivec2(v_pixel), 0);
}`);
createTexture(gl, image);

animate((seconds) => {
  for (let y = 0; y < HEIGHT; y++) for (let x = 0; x < WIDTH; x++) plot(x, y, SLATE);
  const [a, b, c, d] = [[0, 0], [1, 0], [1, 1], [0, 1]].map((uv) => project(...uv, 0.3 * seconds));
  fill([a, b, c], chequer);
  fill([a, c, d], chequer);
  line([6, 5], [57, Math.round(5 + 4 * Math.cos(seconds))], TEAL);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
  useProgram(gl, program, { u_screen: [WIDTH, HEIGHT] });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
