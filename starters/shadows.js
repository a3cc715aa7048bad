// Blocks on a floor, with shadows from a circling sun. The scene is drawn twice for each frame.

import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, placed, SOLID_VERTEX_SHADER } from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp sampler2DShadow;
uniform sampler2DShadow u_map;
uniform mat4 u_light;
uniform vec3 u_to_sun;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique to_map biased compare_four within_map

void main() {
    float cosine = max(dot(normalize(v_normal), u_to_sun), 0.0);
    vec3 at = to_map(u_light, v_position);
    at.z = biased(at.z, cosine, 0.001); // try 0.0, and 0.03
    float lit = within_map(at, compare_four(u_map, at));
    o_color = vec4(sqrt(vec3(0.08, 0.11, 0.2) + vec3(1.1, 0.85, 0.45) * cosine * lit), 1.0);
}`;

const BLOCKS = [
  [[0, -0.5, 0], [40, 1, 30]],
  [[0, 1.5, 0], [1.5, 3, 1.5]],
  [[-3, 0.5, 2], [1, 1, 1]],
];
const SIDE = 1024;
const gl = document.querySelector("canvas").getContext("webgl2");
const sunlit = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const depthOnly = createProgram(gl, SOLID_VERTEX_SHADER, "#version 300 es\nvoid main() {}");
const box = createBox(gl);
gl.enable(gl.DEPTH_TEST);

const [map, target] = [gl.createTexture(), gl.createFramebuffer()];
gl.bindTexture(gl.TEXTURE_2D, map);
gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SIDE, SIDE);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
gl.bindFramebuffer(gl.FRAMEBUFFER, target);
gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, map, 0);

function drawPass(framebuffer, size, program, uniforms) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.viewport(0, 0, ...size);
  clearScreen(gl, [0.5, 0.7, 0.9]);
  for (const [position, sides] of BLOCKS) {
    useProgram(gl, program, { ...uniforms, u_model: placed(position, sides) });
    drawMesh(gl, box);
  }
}

animate((seconds) => {
  const [bearing, height] = [0.3 * seconds - Math.PI / 2, 0.6];
  const level = Math.cos(height);
  const toSun = [level * Math.sin(bearing), Math.sin(height), level * Math.cos(bearing)];
  // An orthographic camera: turn the sun onto z, and shrink a box of 16 × 16 × 24 to NDC.
  const light = new DOMMatrix()
    .scale(1 / 8, 1 / 8, -1 / 12)
    .rotateAxisAngle(1, 0, 0, (height * 180) / Math.PI)
    .rotateAxisAngle(0, 1, 0, (-bearing * 180) / Math.PI);
  drawPass(target, [SIDE, SIDE], depthOnly, { u_camera: light });
  const camera = createCamera([0, 8, 11], [0, 0, 0]);
  drawPass(null, [960, 600], sunlit, { u_camera: camera, u_light: light, u_to_sun: toSun });
});
