// Sixty lamps over a field of blocks. The blocks are drawn once, into a G-buffer.

import { clearScreen, createProgram, drawMesh, useProgram, useTextures } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, placed, SOLID_VERTEX_SHADER } from "./helpers/solids.js";

const FILL_SHADER = `#version 300 es
precision highp float;
in vec3 v_normal;
layout(location = 0) out vec4 o_paint;
layout(location = 1) out vec4 o_normal;
#technique store_normal
void main() {
    o_paint = vec4(0.9, 0.85, 0.8, 1.0);
    o_normal = vec4(store_normal(normalize(v_normal)), 1.0);
}`;

const LAMP_SHADER = `#version 300 es
precision highp float;
uniform highp sampler2D u_paint, u_normals, u_depths;
uniform mat4 u_to_world;
uniform vec3 u_lamp, u_color;
out vec4 o_color;
#technique load_normal position_at from_lamp
void main() {
    vec2 uv = gl_FragCoord.xy / vec2(960.0, 600.0);
    vec3 position = position_at(uv, texture(u_depths, uv).r, u_to_world);
    float share = from_lamp(position, load_normal(texture(u_normals, uv).rgb), u_lamp, 1.5);
    o_color = vec4(texture(u_paint, uv).rgb * u_color * share, 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2", { antialias: false });
const fill = createProgram(gl, SOLID_VERTEX_SHADER, FILL_SHADER);
const light = createProgram(gl, SOLID_VERTEX_SHADER, LAMP_SHADER);
const [box, gBuffer] = [createBox(gl), gl.createFramebuffer()];
gl.bindFramebuffer(gl.FRAMEBUFFER, gBuffer);
const [paint, normals, depths] = [0, 1, 2].map((layer) => {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, layer < 2 ? gl.RGBA8 : gl.DEPTH_COMPONENT24, 960, 600);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  const slot = layer < 2 ? gl.COLOR_ATTACHMENT0 + layer : gl.DEPTH_ATTACHMENT;
  gl.framebufferTexture2D(gl.FRAMEBUFFER, slot, gl.TEXTURE_2D, texture, 0);
  return texture;
});
gl.drawBuffers([gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1]);
gl.enable(gl.CULL_FACE);
gl.blendFunc(gl.ONE, gl.ONE);

const camera = createCamera([0, 10, 11], [0, 0, 0]);
function drawBox(program, position, size, uniforms) {
  useProgram(gl, program, { u_camera: camera, u_model: placed(position, size), ...uniforms });
  drawMesh(gl, box);
}

animate((seconds) => {
  gl.bindFramebuffer(gl.FRAMEBUFFER, gBuffer);
  gl.enable(gl.DEPTH_TEST);
  gl.disable(gl.BLEND);
  clearScreen(gl, [0, 0, 0]);
  drawBox(fill, [0, -0.5, 0], [40, 1, 24]);
  for (let at = 0; at < 25; at++)
    drawBox(fill, [2.5 * (at % 5) - 5, 0.5, at / 2.5 - 5], [0.7, 1, 0.7]);

  // Each lamp is a box that holds all that it can reach. Try more lamps.
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.disable(gl.DEPTH_TEST);
  gl.enable(gl.BLEND);
  clearScreen(gl, [0.04, 0.05, 0.09]);
  useProgram(gl, light, { u_to_world: camera.inverse() });
  useTextures(gl, light, { u_paint: paint, u_normals: normals, u_depths: depths });
  for (let at = 0; at < 60; at++) {
    const [angle, out] = [2.4 * at + 0.2 * seconds, 0.8 * Math.sqrt(at)];
    const lamp = [out * Math.cos(angle), 0.5, out * Math.sin(angle)];
    const color = [0, 2, 4].map((shift) => 0.7 + 0.7 * Math.sin(2.4 * at + shift));
    drawBox(light, lamp, [3, 3, 3], { u_lamp: lamp, u_color: color });
  }
});
