#version 300 es
precision highp float;
precision highp int;

// The field on the plane z = 0, with a line for every quarter of a unit.

#include "distance-fields/scene.glsl"

uniform vec2 u_lower_left;
uniform vec2 u_upper_right;
uniform float u_pixel; // the width of one, in the world

in vec2 v_uv;

out vec4 o_color;

void main() {
    vec3 p = vec3(mix(u_lower_left, u_upper_right, v_uv), 0.0);
    float d = scene(p);
    vec3 outside = mix(vec3(0.08, 0.11, 0.17), vec3(0.24, 0.3, 0.44), exp(-1.2 * abs(d)));
    vec3 color = d < 0.0 ? color_at(p) * (1.0 + 0.8 * d) : outside;
    float to_line = abs(d - 0.25 * floor(4.0 * d + 0.5));
    color = mix(color, vec3(0.66, 0.71, 0.81), 0.3 * max(1.0 - to_line / (1.2 * u_pixel), 0.0));
    color = mix(color, vec3(0.98, 0.96, 0.92), clamp(1.7 - abs(d) / u_pixel, 0.0, 1.0));
    o_color = vec4(color, 1.0);
}
