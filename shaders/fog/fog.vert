#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"
#include "fog/factor.glsl"
#include "fog/pitfalls.glsl"

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform vec3 u_eye;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;

out vec3 v_position;
out vec3 v_lit;
out float v_vertex_factor;

void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    v_lit = light(a_color, a_normal);
    // Only the pitfall uses this.
    v_vertex_factor = fog_factor(corner_distance(u_eye, v_position));
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
