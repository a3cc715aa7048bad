#version 300 es
precision highp float;
precision highp int;

#include "fog/technique.glsl"
#include "fog/factor.glsl"

uniform vec3 u_eye;
uniform vec4 u_fog_color;
uniform bool u_per_vertex;

in vec3 v_position;
in vec3 v_lit;
in float v_vertex_factor;

out vec4 o_color;

void main() {
    float f = u_per_vertex ? v_vertex_factor : fog_factor(fog_distance(u_eye, v_position));
    o_color = vec4(fogged(v_lit, u_fog_color.rgb, f), 1.0);
}
