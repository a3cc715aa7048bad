#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

uniform vec3 u_eye;
uniform vec4 u_tint;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;

out vec4 o_color;

void main() {
    vec3 color = light(v_color * u_tint.rgb, v_normal) + gloss(v_normal, u_eye - v_position);
    o_color = vec4(color, u_tint.a);
}
