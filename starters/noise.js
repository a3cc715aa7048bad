// Clouds from octaves of gradient noise. Every pixel is worked out from its position alone.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
precision highp int;
uniform float u_seconds;
in vec2 v_pixel;
out vec4 o_color;

#technique fade blend ramps heights

// Try heights(p) in place of ramps(p), for value noise.
float noise(vec2 p) {
    vec2 t = fract(p);
    return blend(ramps(p), vec2(fade(t.x), fade(t.y)));
}

#technique fractal warped

void main() {
    vec2 p = (v_pixel + vec2(30.0 * u_seconds, 0.0)) / 200.0;
    // Try one octave, a gain of 0.7, or a warp of 1.0.
    float n = fractal(warped(p, 0.2), 5, 0.5);
    o_color = vec4(mix(vec3(0.25, 0.55, 0.88), vec3(1.0), smoothstep(-0.1, 0.4, n)), 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

animate((seconds) => {
  useProgram(gl, program, { u_screen: [960, 600], u_seconds: seconds });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
