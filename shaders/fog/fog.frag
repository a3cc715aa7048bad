#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"
#include "fog/factor.glsl"

uniform vec3 u_eye;
uniform vec4 u_fog_color;
uniform bool u_per_vertex;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;
in float v_vertex_factor;

out vec4 o_color;

void main() {
    vec3 lit = light(v_color, v_normal);
    float f = u_per_vertex ? v_vertex_factor : fog_factor(distance(u_eye, v_position));
    o_color = vec4(lit * f + u_fog_color.rgb * (1.0 - f), 1.0);
}
