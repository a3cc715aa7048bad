// Pillars on a floor at night, under a moon, two coloured lamps and a sweeping spot light.

import { clearScreen, createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createBox, createCamera, placed, SOLID_VERTEX_SHADER } from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 u_eye, u_red_lamp, u_green_lamp, u_spot_aim;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique falloff cone half_vector blinn_cosine glint reflected

vec3 directional(vec3 l, vec3 color) {
    vec3 n = normalized(v_normal);
    vec3 h = half_vector(l, normalized(u_eye - v_position));
    return reflected(color, n, l, vec3(0.4), 0.6 * glint(blinn_cosine(n, h), 80.0));
}

vec3 point(vec3 lamp, vec3 color) {
    vec3 to_lamp = lamp - v_position;
    return directional(normalized(to_lamp), color * falloff(length(to_lamp)));
}

// Try other angles, or make the two nearly equal for a hard edge.
vec3 spot(vec3 lamp, vec3 aim, vec3 color) {
    vec3 l = normalized(lamp - v_position);
    float share = cone(l, normalized(aim - lamp), cos(radians(8.0)), cos(radians(13.0)));
    return point(lamp, color * share);
}

void main() {
    vec3 light = directional(vec3(0.48, 0.6, 0.64), vec3(0.02, 0.03, 0.07));
    light += point(u_red_lamp, vec3(3.0, 0.3, 0.3));
    light += point(u_green_lamp, vec3(0.1, 2.5, 1.5));
    light += spot(vec3(0.0, 6.0, 3.0), u_spot_aim, vec3(60.0, 55.0, 40.0));
    // The sum is light, and a display wants sRGB. This power is close to that curve.
    o_color = vec4(pow(light, vec3(1.0 / 2.2)), 1.0);
}`;

const EYE = [0, 6, 11];

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const box = createBox(gl);
gl.enable(gl.DEPTH_TEST);

function drawBox(position, size) {
  useProgram(gl, program, { u_model: placed(position, size) });
  drawMesh(gl, box);
}

animate((seconds) => {
  const height = 1.5 + 0.8 * Math.sin(seconds);
  clearScreen(gl, [0.03, 0.04, 0.1]);
  useProgram(gl, program, {
    u_camera: createCamera(EYE, [0, 0, 0]),
    u_eye: EYE,
    u_red_lamp: [-3.5, height, 0],
    u_green_lamp: [3.5, 3 - height, 0],
    u_spot_aim: [3 * Math.sin(0.7 * seconds), 0, 2],
  });
  drawBox([0, -0.5, 0], [40, 1, 20]);
  for (const x of [-5, -2.5, 0, 2.5, 5]) drawBox([x, 1, -2], [0.8, 2, 0.8]);
});
