#version 300 es
precision highp float;
precision highp int;

#include "gamma/technique.glsl"

uniform float u_value;
uniform float u_radius; // in pixels

in vec2 v_place;

out vec4 o_color;

void main() {
    vec2 arm = 2.0 * v_place - 1.0;
    float hue = degrees(atan(arm.y, arm.x + 1e-9));
    float inside = clamp((1.0 - length(arm)) * u_radius, 0.0, 1.0);
    o_color = vec4(from_hsv(hue, min(length(arm), 1.0), u_value), inside);
}
