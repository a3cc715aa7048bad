// A flat grid is lifted by the greys of a picture, and its grass turns to rock as it rises.

import { SKY } from "./helpers/colors.js";
import { clearScreen, createProgram, useProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { createCamera } from "./helpers/solids.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_camera;
uniform highp sampler2D u_greys;
out vec3 v_position, v_normal;

#technique height_of_grey grid_vertex slope_normal

float height_at(ivec2 pixel) {
    ivec2 inside = clamp(pixel, ivec2(0), textureSize(u_greys, 0) - 1);
    return height_of_grey(texelFetch(u_greys, inside, 0).r, 255.0, 0.0, 30.0);
}

void main() {
    // There is no buffer of vertices: a vertex's number says which pixel is its own.
    ivec2 size = textureSize(u_greys, 0);
    ivec2 p = ivec2(gl_VertexID % size.x, gl_VertexID / size.x), x = ivec2(1, 0), z = ivec2(0, 1);
    v_position = grid_vertex(vec2(p), vec2(size - 1), 1.0, height_at(p));
    v_normal = slope_normal(height_at(p - x), height_at(p + x),
                            height_at(p - z), height_at(p + z), 1.0);
    gl_Position = u_camera * vec4(v_position, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_position, v_normal;
out vec4 o_color;

#technique share_of_rock ground_color

void main() {
    float share = share_of_rock(v_position.y, 10.0, 8.0);
    vec3 color = ground_color(vec3(0.55, 0.75, 0.39), vec3(0.72, 0.7, 0.72), share);
    o_color = vec4(color * (0.6 + 0.5 * dot(normalize(v_normal), vec3(0.7, 0.7, 0.1))), 1.0);
}`;

const SIDE = 128;

// Vertices are numbered row by row. Every cell between four of them is two triangles.
function cell_triangles(column, row, columns) {
  const here = row * columns + column;
  const below = here + columns;
  return [here, below, here + 1, below + 1, here + 1, below];
}

// The picture, from 0 to 255: a hill with ridges. Try your own formula, or a real height map.
function greyAt(x, y) {
  const hill = Math.exp(-((x - 64) ** 2 + (y - 64) ** 2) / 1500);
  const ridges = Math.sin(x / 7 + Math.sin(y / 9)) * Math.cos(y / 8) + Math.sin((x + y) / 3) / 5;
  return hill * (180 + 60 * ridges);
}

const [greys, indices] = [[], []];
for (let y = 0; y < SIDE; y++)
  for (let x = 0; x < SIDE; x++) {
    greys.push(greyAt(x, y));
    if (x < SIDE - 1 && y < SIDE - 1) indices.push(...cell_triangles(x, y, SIDE));
  }

const gl = document.querySelector("canvas").getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);
gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(indices), gl.STATIC_DRAW);
// A texture of floats, which only NEAREST may filter.
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32F, SIDE, SIDE, 0, gl.RED, gl.FLOAT, new Float32Array(greys));
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
gl.enable(gl.DEPTH_TEST);

animate((seconds) => {
  const eye = [115 * Math.sin(seconds / 6), 42, 115 * Math.cos(seconds / 6)];
  clearScreen(gl, SKY);
  useProgram(gl, program, { u_camera: createCamera(eye, [0, 0, 0]) });
  gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);
});
