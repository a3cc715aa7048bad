#version 300 es
precision highp float;
precision highp int;

#include "gamma/room.glsl"
#include "gamma/display.glsl"

uniform float u_glow;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;

out vec4 o_color;

void main() {
    float glow = u_glow * (0.15 + v_normal.z * v_normal.z);
    o_color = displayed(lit(v_paint, v_position, v_normal) + glow * v_paint);
}
