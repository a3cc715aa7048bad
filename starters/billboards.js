// The camera circles a wood of flat pictures. Each turns to face it, and so never looks flat.

import { SKY } from "./helpers/colors.js";
import { clearScreen, createMesh, createProgram, createTexture, useProgram } from "./helpers/gl.js";
import { animate, loadImage } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";
import { add, cross, distance, normalise, scale } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_texel;
out vec2 v_texel;
void main() {
    gl_Position = u_camera * vec4(a_position, 1.0);
    v_texel = a_texel;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D u_picture;
in vec2 v_texel;
out vec4 o_color;
void main() {
    o_color = texelFetch(u_picture, ivec2(v_texel), 0);
}`;

// Two triangles, as steps along `right` and `up` from the foot of the trunk.
const CORNERS = [[-0.5, 0], [0.5, 0], [0.5, 1], [-0.5, 0], [0.5, 1], [-0.5, 1]];

// A tree must stay upright, so it ignores how high the eye is and turns only about its trunk.
// Try returning [0, 0, 1], and the trees no longer turn.
function cylindrical_normal(foot, eye) {
  return normalise([eye[0] - foot[0], 0, eye[2] - foot[2]]);
}

// A cross product is square to both of its factors, so `right` comes out level.
function axes(normal) {
  const right = normalise(cross([0, 1, 0], normal));
  return { right, up: cross(normal, right) };
}

// Where one of the CORNERS lies in the world.
function corner(foot, size, { right, up }, [across, along]) {
  return add(foot, add(scale(size * across, right), scale(size * along, up)));
}

// Blending lays each picture over what is there already, so the furthest must be drawn first.
function drawing_order(trees, eye) {
  return trees.toSorted((a, b) => distance(eye, b.foot) - distance(eye, a.foot));
}

// The picture's colours are multiplied by its alpha as it is uploaded, so the first factor is ONE.
function blended() {
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
}

// A spiral of trees, of the three kinds that stand side by side in the picture.
const TREES = Array.from({ length: 24 }, (_, i) => ({
  foot: scale(1.5 * Math.sqrt(i), [Math.sin(2.4 * i), 0, Math.cos(2.4 * i)]),
  left: 32 * (i % 3),
}));

// Five numbers for each vertex: its place in the world, and its texel.
function treeVertices({ foot, left }, eye) {
  const turned = axes(cylindrical_normal(foot, eye));
  const texelOf = ([across, along]) => [left + 16 + 31.8 * across, 95.9 - 31.8 * along];
  return CORNERS.flatMap((step) => [...corner(foot, 2, turned, step), ...texelOf(step)]);
}

// The ground is one more rectangle, all of it in the colour of a single texel of grass.
const GROUND = CORNERS.flatMap(([x, z]) => [200 * x, 0, 200 * z - 100, 0, 0]);

const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
createMesh(gl, [], [3, 2]);
blended();
createTexture(gl, await loadImage("tiles"));

animate((seconds) => {
  const eye = [14 * Math.sin(seconds / 4 + 1.5), 4.5, 14 * Math.cos(seconds / 4 + 1.5)];
  // The corners move in every frame, so the buffer is filled anew.
  const trees = drawing_order(TREES, eye).flatMap((tree) => treeVertices(tree, eye));
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([...GROUND, ...trees]), gl.DYNAMIC_DRAW);
  clearScreen(gl, SKY);
  useProgram(gl, program, { u_camera: createCamera(eye, [0, 0.3, 0]) });
  gl.drawArrays(gl.TRIANGLES, 0, 6 + 6 * TREES.length);
});
