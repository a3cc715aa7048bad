#version 300 es
precision highp float;
precision highp int;

#include "environment/technique.glsl"
#include "environment/pitfalls.glsl"
#include "environment/stored.glsl"

uniform vec3 u_eye;
uniform mat3 u_view;
uniform float u_index;
uniform bool u_reversed_ray;
uniform bool u_view_space;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_color;

vec3 seen(vec3 direction) {
    if (u_view_space) return light_of(look_up_in_view_space(u_map, direction, u_view));
    return light_of(look_up(u_map, direction));
}

vec3 glass(vec3 i, vec3 n) {
    float share = fresnel(abs(dot(n, i)), u_index);
    return mix(seen(refracted(i, n, u_index)), seen(reflected(i, n)), share);
}

// MATERIAL is 0 for a mirror, 1 for refraction alone, and 2 for glass.
void main() {
    vec3 n = unit(v_normal);
    vec3 i = u_reversed_ray ? to_the_eye(u_eye, v_position) : incident(u_eye, v_position);
#if MATERIAL == 0
    o_color = displayed(0.9 * seen(reflected(i, n)));
#elif MATERIAL == 1
    o_color = displayed(seen(refracted(i, n, u_index)));
#else
    o_color = displayed(glass(i, n));
#endif
}
