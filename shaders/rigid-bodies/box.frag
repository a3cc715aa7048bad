#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

in vec3 v_local;
in vec3 v_half;
in vec4 v_color;

out vec4 o_color;

const float BEVEL = 0.07;

void main() {
    // The direction away from a slightly smaller box: each face's normal, rounded at the edges.
    // It lets three faces share a vertex, so a box needs 8 and not 24.
    vec3 normal = sign(v_local) * max(abs(v_local) - v_half + BEVEL, 0.0);
    if (v_half.y == 0.0) normal = vec3(0.0, 1.0, 0.0);
    o_color = vec4(light(v_color.rgb, normal), v_color.a);
}
