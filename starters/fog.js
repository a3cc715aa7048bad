// A walk through a wood. Each pixel fades to the fog's colour as it gets further from the eye.

import { GRASS, PINE } from "./helpers/colors.js";
import { createProgram, drawMesh, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import {
  CONE, createCamera, createRound, DISC, placed, SOLID_VERTEX_SHADER,
} from "./helpers/solids.js";

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform vec3 u_color, u_eye, u_fog;
uniform float u_start, u_end;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique linear_fog exponential_fog fog_distance fogged

void main() {
    vec3 lit = u_color * (0.7 + 0.35 * dot(normalize(v_normal), vec3(0.33, 0.8, 0.5)));
    float d = fog_distance(u_eye, v_position);
    // Try exponential_fog(d, 0.1) here.
    float f = linear_fog(d, u_start, u_end);
    o_color = vec4(fogged(lit, u_fog, f), 1.0);
}`;

// No fragment lands on the background, so no shader fogs it. It must be cleared to the colour that
// distant things fade to.
function clear_to_fog(fog) {
  gl.clearColor(...fog, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

const FOG = [0.82, 0.86, 0.92];
const [START, END] = [3, 30];

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, SOLID_VERTEX_SHADER, FRAGMENT_SHADER);
const [disc, cone] = [createRound(gl, DISC, 12), createRound(gl, CONE, 12)];
gl.enable(gl.DEPTH_TEST);

function drawShape(mesh, position, size, color) {
  useProgram(gl, program, { u_model: placed(position, size), u_color: color });
  drawMesh(gl, mesh);
}

animate((seconds) => {
  // The rows of trees are 4 apart, so the walk can begin again after 4 and nobody sees the jump.
  const eye = [0, 1.6, -(seconds % 4)];
  const camera = createCamera(eye, [0, 1.4, eye[2] - 10]);
  clear_to_fog(FOG);
  useProgram(gl, program, { u_camera: camera, u_eye: eye, u_fog: FOG, u_start: START, u_end: END });
  drawShape(disc, [0, 0, 0], [80, 1, 80], GRASS);
  for (let z = 0; z > -40; z -= 4)
    for (const x of [-9, -5.5, -2.5, 2.5, 5.5, 9])
      drawShape(cone, [x, 0, z + x / 3], [0.8, 3.2, 0.8], PINE);
});
