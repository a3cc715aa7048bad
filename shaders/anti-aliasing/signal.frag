#version 300 es
precision highp float;
precision highp int;

#include "anti-aliasing/technique.glsl"

uniform vec2 u_row;    // where the row of large pixels begins, and the width of one
uniform int u_samples; // in each of them. With 0, it is the signal itself
uniform float u_shift;
uniform float u_frequency;
uniform bool u_turned;
uniform vec4 u_dark;
uniform vec4 u_bright;

out vec4 o_color;

void main() {
    float x = (gl_FragCoord.x - u_row.x) / u_row.y;
    float centre = floor(x) + 0.5;
    float value = wave((u_samples == 0 ? x : centre) - u_shift, u_frequency);
    if (u_samples == 4) {
        value = 0.0;
        for (int i = 0; i < 4; i++) {
            value += wave(centre + sample_offset(i, u_turned).x - u_shift, u_frequency) / 4.0;
        }
    }
    o_color = mix(u_dark, u_bright, value);
}
