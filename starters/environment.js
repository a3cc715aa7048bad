// A ball of chrome and a ball of glass, in a room whose six walls are a cube map.

import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { BALL, createCamera, createRound, placed, SOLID_VERTEX_SHADER } from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform samplerCube u_map;
uniform vec3 u_eye;
uniform float u_index; // 0 for chrome. With 1 nothing bends, which draws the room itself
in vec3 v_position, v_normal;
out vec4 o_color;

#technique incident reflected refracted fresnel

void main() {
    vec3 i = incident(u_eye, v_position), n = normalize(v_normal);
    o_color = texture(u_map, reflected(i, n));
    if (u_index == 1.0) o_color = texture(u_map, i);
    if (u_index > 1.0) {
        vec4 through = texture(u_map, refracted(i, n, u_index));
        o_color = mix(through, o_color, fresnel(abs(dot(n, i)), u_index));
    }
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const ball = createRound(gl, BALL);
gl.enable(gl.DEPTH_TEST);

// In GL's order: +x, −x, +y, −y, +z, −z. Try six photographs instead.
gl.bindTexture(gl.TEXTURE_CUBE_MAP, gl.createTexture());
["#ff7a66", "#3ed6c5", "#62aeff", "#46536f", "#ffc145", "#bf9bff"].forEach((color, face) => {
  const pen = new OffscreenCanvas(512, 512).getContext("2d");
  pen.fillStyle = color;
  for (let tile = 0; tile < 64; tile++)
    pen.fillRect(64 * (tile % 8) + 2, 64 * (tile >> 3) + 2, 60, 60);
  const side = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
  gl.texImage2D(side, 0, gl.RGB, gl.RGB, gl.UNSIGNED_BYTE, pen.canvas);
});
gl.generateMipmap(gl.TEXTURE_CUBE_MAP);

animate((seconds) => {
  const eye = [6 * Math.sin(0.2 * seconds), 0, 6 * Math.cos(0.2 * seconds)];
  clearScreen(gl, [0, 0, 0]);
  useProgram(gl, program, { u_camera: createCamera(eye, [0, 0, 0]), u_eye: eye });
  for (const [x, size, index] of [[-1.4, 1.2, 0], [1.4, 1.2, 1.5], [0, 30, 1]]) {
    useProgram(gl, program, { u_model: placed([x, 0, 0], [size, size, size]), u_index: index });
    drawMesh(gl, ball);
  }
});
