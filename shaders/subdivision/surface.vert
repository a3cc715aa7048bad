#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;
uniform mat4 u_model;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
// For each side of the face: 0 at its two corners, and 1 at the others.
layout(location = 2) in vec4 a_inside;

out vec3 v_normal;
out vec4 v_inside;

void main() {
    v_normal = a_normal;
    v_inside = a_inside;
    gl_Position = u_view_projection * (u_model * vec4(a_position, 1.0));
}
