#version 300 es
precision highp float;
precision highp int;

#include "gamma/technique.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model; // it only moves, and scales alike in all directions

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_uv;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_paint;
out vec2 v_uv;

void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    v_normal = a_normal;
    v_paint = to_linear(a_color);
    v_uv = a_uv;
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
