#version 300 es
precision highp float;
precision highp int;

#include "gamma/technique.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model; // it moves, turns, and scales alike in all directions

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec4 a_tangent;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_paint;
out vec2 v_uv;
out vec4 v_tangent;

void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    v_normal = mat3(u_model) * a_normal;
    v_tangent = vec4(mat3(u_model) * a_tangent.xyz, a_tangent.w);
    v_paint = to_linear(a_color);
    v_uv = a_uv;
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
