#version 300 es
precision highp float;
precision highp int;

#include "gamma/mixture.glsl"

uniform mat4 u_view_projection;
uniform vec3 u_place;
uniform bool u_linear;
uniform bool u_is_ball;
uniform float u_share;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_uv;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_paint;
out vec2 v_uv;

void main() {
    vec3 stored = u_is_ball ? mixture(u_share) : a_color;
    v_paint = u_linear ? to_linear(stored) : stored;
    v_position = a_position + u_place;
    v_normal = a_normal;
    v_uv = a_uv;
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
