#version 300 es
precision highp float;
precision highp int;

#include "clip-plane/technique.glsl"
#include "stage/light.glsl"

uniform vec3 u_eye;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;
in float v_distance;

out vec4 o_color;

// The opposite test keeps what was cut away. It is drawn like a bubble, clear but for its edges.
void main() {
    if (!is_cut_away(v_distance)) discard;
    float edge = 1.0 - abs(dot(unit(v_normal), unit(u_eye - v_position)));
    o_color = vec4(mix(v_color, vec3(1.0), 0.35), 0.03 + 0.5 * edge * edge * edge);
}
