#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform vec4 u_tint;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;

out vec4 v_color;

void main() {
    v_color = vec4(light(a_color * u_tint.rgb, mat3(u_model) * a_normal), u_tint.a);
    gl_Position = u_view_projection * (u_model * vec4(a_position, 1.0));
}
