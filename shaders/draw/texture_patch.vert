#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec4 a_patch; // u, v, mip level and opacity

out vec4 v_patch;

void main() {
    v_patch = a_patch;
    gl_Position = u_view_projection * vec4(a_position, 0.0, 1.0);
}
