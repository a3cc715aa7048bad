// Boxes fall, and bounce off the floor and each other. Reload the page to drop them again.

import { AMBER, CORAL, SLATE, STEEL, TEAL } from "./helpers/colors.js";
import { clearScreen } from "./helpers/gl.js";
import { random, simulate } from "./helpers/page.js";
import { createBox, createCamera, createPainter, placed } from "./helpers/solids.js";
import { add, dot, scale, subtract } from "./helpers/vectors.js";

// Try a restitution of 1, which loses no energy, or of 0.
const [GRAVITY, RESTITUTION] = [9.8, 0.6];

// This is the exact parabola, so flight neither gains energy nor loses it.
function fly(body, gravity, seconds) {
  const pull = [0, -gravity * seconds, 0];
  body.centre = add(body.centre, scale(seconds, add(body.velocity, scale(0.5, pull))));
  body.velocity = add(body.velocity, pull);
}

// How far `a` would have to move along each axis to get out of `b`. A gap is negative.
const penetration = (a, b) =>
  [0, 1, 2].map((i) => (a.size[i] + b.size[i]) / 2 - Math.abs(a.centre[i] - b.centre[i]));

const hit = (a, b) => penetration(a, b).every((depth) => depth > 0);

// The shortest way out of `b` for `a`: its direction, and its length.
function way_out(a, b) {
  const depths = penetration(a, b);
  const axis = depths.indexOf(Math.min(...depths));
  const side = a.centre[axis] < b.centre[axis] ? -1 : 1;
  return { normal: [0, 1, 2].map((i) => (i === axis ? side : 0)), depth: depths[axis] };
}

// Pushes two boxes apart, and bounces them unless they are parting already. What one gains in
// momentum the other loses. A fixed `b` takes no share of either.
function resolve(a, b, restitution) {
  const { normal, depth } = way_out(a, b);
  const share = b.fixed ? 1 : 0.5;
  const change = (1 + restitution) * Math.max(dot(subtract(b.velocity, a.velocity), normal), 0);
  a.centre = add(a.centre, scale(depth * share, normal));
  b.centre = subtract(b.centre, scale(depth * (1 - share), normal));
  a.velocity = add(a.velocity, scale(change * share, normal));
  b.velocity = subtract(b.velocity, scale(change * (1 - share), normal));
}

const floor = { centre: [0, -0.5, 0], size: [7, 1, 7], velocity: [0, 0, 0], fixed: true };
const boxes = Array.from({ length: 30 }, (_, i) => {
  const centre = [6 * random(i) - 3, 1 + i / 4, 6 * random(i + 0.5) - 3];
  return { centre, size: [0.8, 0.8, 0.8], velocity: [0, 0, 0] };
});

// Every pair is tried. For thousands of boxes, the lesson's grid finds the near ones first.
function tick(seconds) {
  for (const box of boxes) fly(box, GRAVITY, seconds);
  for (const [i, a] of boxes.entries())
    for (const b of [...boxes.slice(0, i), floor]) if (hit(a, b)) resolve(a, b, RESTITUTION);
}

const gl = document.querySelector("canvas").getContext("webgl2");
const [paint, cube] = [createPainter(gl), createBox(gl)];
const camera = createCamera([6, 6, 12], [0, 0.8, 0]);
gl.enable(gl.DEPTH_TEST);

simulate(tick, () => {
  clearScreen(gl, SLATE);
  paint(cube, camera, placed(floor.centre, floor.size), STEEL);
  for (const [i, box] of boxes.entries())
    paint(cube, camera, placed(box.centre, box.size), [CORAL, AMBER, TEAL][i % 3]);
});
