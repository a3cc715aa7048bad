#version 300 es
precision highp float;
precision highp int;

#include "deferred/technique.glsl"
#include "deferred/lamps.glsl"

uniform vec4 u_lamps[200];
uniform int u_count;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;

out vec4 o_color;

void main() {
    vec3 n = unit(v_normal);
    vec3 lamplight = vec3(0.0);
    for (int i = 0; i < u_count; i++) {
        vec4 lamp = u_lamps[i];
        float share = from_lamp(v_position, n, lamp.xyz, u_reach);
        if (share > 0.0) lamplight += color_of(lamp) * share;
    }
    o_color = shaded(v_color, n, lamplight, 1.0);
}
