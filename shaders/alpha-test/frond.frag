#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "alpha-test/technique.glsl"
#include "alpha-test/test.glsl"

uniform sampler2D u_picture;

in vec2 v_uv;
in vec3 v_tint;

out vec4 o_color;

void main() {
    vec4 texel = texture(u_picture, v_uv);
    alpha_test(texel.a);
    o_color = vec4(straight_color(texel) * v_tint, texel.a);
}
