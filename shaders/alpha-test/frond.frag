#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "alpha-test/test.glsl"

uniform sampler2D u_picture;

in vec2 v_uv;
in vec3 v_tint;

out vec4 o_color;

void main() {
    vec4 texel = texture(u_picture, v_uv);
    alpha_test(texel.a);
    // The picture is premultiplied, so that it filters cleanly. This takes the alpha out again.
    o_color = vec4(texel.rgb / max(texel.a, 0.004) * v_tint, texel.a);
}
