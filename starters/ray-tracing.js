// A ray tracer in one fragment shader: two balls and a triangle, with shadows and a mirror.

import { createProgram, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { FULL_SCREEN_SHADER } from "./helpers/sprites.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform float u_seconds;
out vec4 o_color;

#technique pixel_ray hit_sphere hit_triangle lamplight lifted mirrored

// A paint of zero is a mirror. Try adding a ball.
struct Hit { float t; vec3 normal; vec3 paint; };

void try_ball(vec3 origin, vec3 direction, vec4 ball, vec3 paint, inout Hit hit) {
    float t = hit_sphere(origin, direction, ball.xyz, ball.w);
    if (t < hit.t) hit = Hit(t, unit(origin + t * direction - ball.xyz), paint);
}

Hit nearest(vec3 origin, vec3 direction) {
    Hit hit = Hit(FAR, vec3(0, 1, 0), vec3(0));
    if (direction.y < 0.0) {
        hit.t = min(-origin.y / direction.y, FAR);
        vec2 square = floor(origin.xz + hit.t * direction.xz);
        hit.paint = vec3(0.15 + 0.5 * mod(square.x + square.y, 2.0));
    }
    try_ball(origin, direction, vec4(0, 1, 0, 1), vec3(0), hit);
    try_ball(origin, direction, vec4(-2, 0.6, 1, 0.6), vec3(0.9, 0.1, 0.05), hit);
    float t = hit_triangle(origin, direction, vec3(1.4, 0, 0), vec3(3.4, 0, 0), vec3(2.4, 2, 0)).x;
    if (t < hit.t) hit = Hit(t, vec3(0, 0, -sign(direction.z)), vec3(0.05, 0.7, 0.6));
    return hit;
}

void main() {
    vec2 place = (gl_FragCoord.xy - vec2(480, 300)) / 300.0;
    vec3 origin = vec3(0, 1, 6), lamp = vec3(4.0 * sin(u_seconds), 5, 4);
    vec3 direction = pixel_ray(place, vec3(0, 0, -1), vec3(0.4, 0, 0), vec3(0, 0.4, 0));
    vec3 light = vec3(0.15, 0.3, 0.7);
    for (int bounce = 0; bounce < 4; bounce++) {
        Hit hit = nearest(origin, direction);
        if (hit.t == FAR) break;
        vec3 point = origin + hit.t * direction;
        if (hit.paint != vec3(0)) {
            vec3 way = unit(lamp - point);
            float blocker = nearest(lifted(point, hit.normal, way), way).t;
            light = hit.paint * (0.1 + 35.0 * lamplight(hit.normal, lamp - point, blocker));
            break;
        }
        direction = mirrored(direction, hit.normal);
        origin = lifted(point, hit.normal, direction);
    }
    o_color = vec4(sqrt(light), 1.0);
}`;

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, FULL_SCREEN_SHADER, FRAGMENT_SHADER);

animate((seconds) => {
  useProgram(gl, program, { u_seconds: seconds });
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
