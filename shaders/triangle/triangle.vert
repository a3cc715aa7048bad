#version 300 es
precision highp float;
precision highp int;

#include "triangle/technique.glsl"

uniform mat4 u_mvp; // projection · view · model: the same for every vertex of a draw

layout(location = 0) in vec3 a_position; // these two come from the buffer, a vertex at a time
layout(location = 1) in vec3 a_color;

out vec3 v_color;

void main() {
    v_color = a_color;
    gl_Position = vertex_position(u_mvp, a_position);
}
