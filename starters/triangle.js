// The least that a GPU program needs: some vertices, their layout, two shaders and a draw.

import { createProgram } from "./helpers/gl.js";
import { animate } from "./helpers/page.js";
import { radians } from "./helpers/vectors.js";

const VERTEX_SHADER = `#version 300 es
uniform mat4 u_mvp;
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_color;
out vec3 v_color;

#technique vertex_position

void main() {
    gl_Position = vertex_position(u_mvp, a_position);
    v_color = a_color;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec3 v_color;
out vec4 o_color;

#technique fragment_color

void main() {
    o_color = fragment_color(v_color);
}`;

// To the GPU, the three vertices are only a row of numbers. Try changing some.
const vertices = new Float32Array([
  // x     y     z     red  green blue
     0.0,  0.8,  0.0,  1.0, 0.3,  0.2,
    -0.9, -0.7,  0.0,  0.5, 0.9,  0.2,
     0.9, -0.7,  0.0,  0.2, 0.5,  1.0,
]);

// So it must be told how to read them: a position and then a colour, six floats of 4 bytes in all.
function layout() {
  const stride = 6 * 4;
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, stride, 0);
  gl.enableVertexAttribArray(1);
  gl.vertexAttribPointer(1, 3, gl.FLOAT, false, stride, 3 * 4);
}

// Turns the triangle about the y axis. DOMMatrix is the browser's own 4 × 4 matrix.
const model = (degrees) => new DOMMatrix().rotateAxisAngle(0, 1, 0, degrees);

// Moving the camera one way is moving the world the other.
const view = ([x, y, z]) => new DOMMatrix().translate(-x, -y, -z);

// Makes far things small. The camera sees only what lies between `near` and `far`.
function projection(degrees, width, height, near = 1, far = 4.5) {
  const zoom = 1 / Math.tan(radians(degrees) / 2);
  // Each line here is one column of the matrix.
  return new DOMMatrix([
    (zoom * height) / width, 0, 0, 0,
    0, zoom, 0, 0,
    0, 0, (far + near) / (near - far), -1,
    0, 0, (2 * far * near) / (near - far), 0,
  ]);
}

// One matrix does the work of all three. The one on the right acts first.
const mvp = (model, view, projection) => projection.multiply(view).multiply(model);

const canvas = document.querySelector("canvas");
const gl = canvas.getContext("webgl2");
const program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);

// The vertices go to the GPU once.
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
layout();

// Each frame: clear, choose the shaders, pass the matrix, and draw.
animate((seconds) => {
  const lens = projection(45, canvas.width, canvas.height);
  const matrix = mvp(model(30 * seconds), view([0, 0, 2.7]), lens);
  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.clearColor(0.13, 0.17, 0.26, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.useProgram(program);
  gl.uniformMatrix4fv(gl.getUniformLocation(program, "u_mvp"), false, matrix.toFloat32Array());
  gl.drawArrays(gl.TRIANGLES, 0, 3);
});
