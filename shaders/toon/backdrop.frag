#version 300 es
precision highp float;
precision highp int;

#include "toon/bands.glsl"

uniform vec2 u_stretch;
uniform float u_bands;

in vec2 v_place;

out vec4 o_color;

// A pool of light on a wall, cut into the same bands as the model.
void main() {
    float glow = clamp(1.25 - 0.72 * length(v_place * u_stretch), 0.0, 1.0);
    o_color = vec4(mix(vec3(0.2, 0.62, 0.7), vec3(0.62, 0.91, 0.85), cut(glow, u_bands)), 1.0);
}
