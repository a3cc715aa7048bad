#version 300 es
precision highp float;
precision highp int;

#include "clip-plane/technique.glsl"
#include "clip-plane/pitfalls.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform vec4 u_plane; // A, B, C, D, in world space
uniform bool u_model_space;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
layout(location = 3) in vec2 a_uv;

out vec3 v_position;
out vec3 v_normal;
out vec3 v_color;
out vec2 v_uv;
out float v_distance;

void main() {
    v_distance = u_model_space
        ? raw_vertex_distance(u_plane, u_model, a_position)
        : vertex_distance(u_plane, u_model, a_position);

    vec4 world = u_model * vec4(a_position, 1.0);
    v_position = world.xyz;
    v_normal = mat3(u_model) * a_normal;
    v_color = a_color;
    v_uv = a_uv;
    gl_Position = u_view_projection * world;
}
