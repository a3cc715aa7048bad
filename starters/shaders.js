// A sunset from one fragment shader, which runs once for every pixel. The pointer moves the sun.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate, watchPointer } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec2 u_screen, u_pointer;
uniform float u_seconds;
out vec4 o_color;

#technique to_picture sky banded soft_disc with_hills reflected

void main() {
    vec2 p = to_picture(gl_FragCoord.xy, u_screen);
    vec2 sun = to_picture(u_pointer, u_screen);
    bool is_water = p.y < HORIZON;
    if (is_water) p = reflected(p, u_seconds);
    vec3 color = sky(banded(clamp(p.y - HORIZON, 0.0, 1.0), 12)); // try 4 bands, and 200
    color = mix(color, vec3(1.0, 0.93, 0.7), soft_disc(p, sun, 0.3, 0.01)); // try a blur of 0.2
    color = with_hills(color, p);
    if (is_water) color *= vec3(0.86, 0.7, 0.74);
    o_color = vec4(color, 1.0); // try color.bgr
}`;

const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

// The page counts y from the top, and GL from the bottom.
let pointer = [615, 345];
watchPointer(canvas, ([x, y]) => {
  pointer = [x, 600 - y];
});

animate((seconds) => {
  useProgram(gl, program, { u_screen: [960, 600], u_pointer: pointer, u_seconds: seconds });
  gl.drawArrays(gl.TRIANGLES, 0, 3); // one triangle that covers the canvas
});
