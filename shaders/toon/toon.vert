#version 300 es
precision highp float;
precision highp int;

#include "toon/technique.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform float u_swell; // 0 for the model itself

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_uv;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_color;
out vec2 v_uv;

void main() {
    vec4 position = u_model * vec4(swollen(a_position, a_normal, u_swell), 1.0);
    v_position = position.xyz;
    v_normal = mat3(u_model) * a_normal; // the model only turns
    v_color = a_color;
    v_uv = a_uv;
    gl_Position = u_view_projection * position;
}
