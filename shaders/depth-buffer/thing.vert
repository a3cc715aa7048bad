#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;

out vec3 v_color;
out float v_distance;

void main() {
    v_color = light(a_color, mat3(u_model) * a_normal);
    gl_Position = u_view_projection * (u_model * vec4(a_position, 1.0));
    v_distance = gl_Position.w;
}
