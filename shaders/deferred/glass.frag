#version 300 es
precision highp float;
precision highp int;

#include "light/display.glsl"

uniform vec3 u_eye;
uniform float u_alpha;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;

out vec4 o_color;

// Glass shows most at its rim, and in one glint of the sky.
void main() {
    vec3 n = unit(v_normal);
    vec3 v = unit(u_eye - v_position);
    float rim = pow(max(1.0 - abs(dot(n, v)), 0.0), 3.0);
    float glint = pow(max(dot(n, unit(v + vec3(-0.6, 0.8, 0.0))), 0.0), 150.0);
    o_color = vec4(mix(v_color, vec3(1.0), glint), min(u_alpha + 0.6 * rim + 0.7 * glint, 1.0));
}
