// Two colours mixed in three ways: as stored values (top), as dots that your eye mixes (middle)
// and as light (bottom). Under them, a light far brighter than white goes through a tone curve.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec2 u_screen;
uniform float u_hue, u_exposure;
in vec2 v_pixel;
out vec4 o_color;

#technique from_hsv mix_colors exposed reinhard

void main() {
    // Try black and white: vec3(0.0) and vec3(1.0).
    vec3 a = from_hsv(u_hue, 1.0, 1.0);
    vec3 b = from_hsv(u_hue + 120.0, 1.0, 1.0);
    float t = v_pixel.x / u_screen.x;
    int strip = int(4.0 * v_pixel.y / u_screen.y);

    // A share t of the pixels, evenly scattered, have a threshold below t.
    float threshold = fract(dot(floor(v_pixel), vec2(0.7548777, 0.5698403)));
    vec3 lamp = vec3(8.0, 4.0, 1.5) * t * t;

    vec3 stored = mix(a, b, t); // the mistake: it is too dark in the middle
    if (strip == 1) stored = threshold < t ? b : a;
    if (strip == 2) stored = mix_colors(a, b, t);
    if (strip == 3) stored = to_srgb(reinhard(exposed(lamp, u_exposure)));
    o_color = vec4(stored, 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

animate((seconds) => {
  const uniforms = { u_screen: [960, 600], u_hue: 10 * seconds, u_exposure: Math.sin(seconds) };
  useProgram(gl, program, uniforms);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
