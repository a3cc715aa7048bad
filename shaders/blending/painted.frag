#version 300 es
precision highp float;
precision highp int;

#include "blending/technique.glsl"

uniform float u_alpha;
uniform bool u_alpha_from_color;

in vec3 v_color;

out vec4 o_color;

void main() {
    float alpha = u_alpha_from_color ? brightness(v_color) : u_alpha;
    o_color = source_color(v_color, alpha);
}
