// A ball melts into a box. There are no meshes: each pixel marches along its own ray.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec2 u_screen;
uniform float u_height;
in vec2 v_pixel;
out vec4 o_color;

#technique sphere box smooth_union

// Try min(a, b) for a plain union, or max(a, -b) to carve the ball out of the box.
float scene(vec3 p) {
    float a = box(p - vec3(0.0, 0.4, 0.0), vec3(0.7, 0.3, 0.7)) - 0.1;
    float b = sphere(p - vec3(0.0, u_height, 0.0), 0.5);
    return smooth_union(a, b, 0.7);
}

#technique march normal_at soft_shadow

void main() {
    vec3 eye = vec3(2.4, 2.0, 4.0), to_sun = normalize(vec3(-0.6, 0.8, 0.4));
    vec3 ahead = normalize(vec3(0.0, 0.9, 0.0) - eye);
    vec3 right = normalize(cross(ahead, vec3(0.0, 1.0, 0.0))), up = cross(right, ahead);
    vec2 place = 0.7 * (v_pixel - u_screen / 2.0) / u_screen.y; // y runs down
    vec3 direction = normalize(ahead + place.x * right - place.y * up);

    // The floor is found by a division, since rays that skim it would need many steps.
    float far = min(eye.y / max(-direction.y, 0.001), 12.0);
    int steps;
    float t = march(eye, direction, far, steps);
    vec3 p = eye + t * direction;
    vec3 normal = t < far ? normal_at(p) : vec3(0.0, 1.0, 0.0);
    vec3 color = t < far ? vec3(1.0, 0.48, 0.4) : vec3(0.9);

    float sun = max(dot(normal, to_sun), 0.0) * soft_shadow(p + 0.01 * normal, to_sun, 3.5, 0.12);
    o_color = vec4(color * (0.45 + 0.6 * sun), 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

animate((seconds) => {
  useProgram(gl, program, { u_screen: [960, 600], u_height: 1.2 + 0.35 * Math.cos(seconds) });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
