// All that a shader in Shadertoy's style needs: one triangle over the canvas, and a few uniforms.
// Put your own mainImage and uniforms in the place of these.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate, watchPointer } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 iResolution;
uniform float iTime;
uniform vec4 iMouse;
uniform sampler2D iChannel0;
uniform float rings;
uniform float ripple;
out vec4 o_color;

#technique mainImage

void main() {
    mainImage(o_color, gl_FragCoord.xy);
    o_color.a = 1.0;
}`;

const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

// A sampler reads texture unit 0 unless told otherwise, so iChannel0 is this board of 8 × 8 texels.
const texels = new Uint8Array(4 * 64);
for (let texel = 0; texel < 64; texel++) {
  const isDark = (texel + Math.floor(texel / 8)) % 2 === 1;
  texels.set(isDark ? [34, 43, 66, 255] : [255, 193, 69, 255], 4 * texel);
}
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 8, 8, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);

// A shader counts y from the bottom, and a page from the top.
let mouse = [0, 0, 0, 0];
watchPointer(canvas, ([x, y]) => {
  mouse = [x, canvas.height - y, 0, 0];
});

animate((seconds) => {
  const iResolution = [canvas.width, canvas.height, 1];
  useProgram(gl, program, { iResolution, iTime: seconds, iMouse: mouse, rings: 30, ripple: 0.02 });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
