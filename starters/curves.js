// A cubic Bézier curve with beads at equal distances along it, and a ball that keeps a steady
// speed. The pointer moves the second handle.

import { AMBER, CORAL, PAPER, SLATE, TEAL } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, useProgram } from "./helpers/gl.js";
import { animate, watchPointer } from "./helpers/page.js";
import { add, distance, scale } from "./helpers/vectors.js";

const lerp = (p, q, t) => add(scale(1 - t, p), scale(t, q));

// De Casteljau's construction: four points become three, then two, then one.
function bezier([p0, p1, p2, p3], t) {
  const [a, b, c] = [lerp(p0, p1, t), lerp(p1, p2, t), lerp(p2, p3, t)];
  return lerp(lerp(a, b, t), lerp(b, c, t), t);
}

// The distance along the curve at each of `pieces` equal steps in t, and at its start.
function distances(curve, pieces) {
  const point = (step) => bezier(curve, step / pieces);
  const table = [0];
  for (let step = 0; step < pieces; step++)
    table.push(table[step] + distance(point(step), point(step + 1)));
  return table;
}

// The t at which this share of the length lies behind: the table, read backwards.
function t_at(table, share) {
  const pieces = table.length - 1;
  const wanted = share * table[pieces];
  let step = 0;
  while (step < pieces - 1 && table[step + 1] < wanted) step++;
  const within = (wanted - table[step]) / Math.max(table[step + 1] - table[step], 1e-6);
  return (step + within) / pieces;
}

const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2");
const program = createProgram(gl, `#version 300 es
uniform float u_size;
layout(location = 0) in vec2 a_pixel;
void main() {
    gl_Position = vec4(a_pixel.x / 480.0 - 1.0, 1.0 - a_pixel.y / 300.0, 0.0, 1.0);
    gl_PointSize = u_size;
}`, `#version 300 es
precision highp float;
uniform vec3 u_color;
out vec4 o_color;
void main() {
    if (distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
    o_color = vec4(u_color, 1.0);
}`);
createMesh(gl, [], [2]);

function drawDots(points, size, color) {
  useProgram(gl, program, { u_size: size, u_color: color });
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(points.flat()), gl.STREAM_DRAW);
  gl.drawArrays(gl.POINTS, 0, points.length);
}

// `count` equal steps from 0 to 1, with both ends.
const steps = (count) => Array.from({ length: count + 1 }, (_, step) => step / count);

const curve = [[80, 520], [100, 400], [280, 40], [900, 80]];
watchPointer(canvas, (place) => curve.splice(2, 1, place));

animate((seconds) => {
  const table = distances(curve, 64);
  // Try using the share itself as t, and see the beads crowd together.
  const along = (share) => bezier(curve, t_at(table, share));
  clearScreen(gl, SLATE);
  drawDots(steps(24).map(along), 18, TEAL);
  drawDots(steps(600).map(along), 5, PAPER);
  drawDots(curve, 14, CORAL);
  drawDots([along((seconds / 5) % 1)], 32, AMBER);
});
