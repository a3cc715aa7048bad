#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "gamma/pitfalls.glsl"
#include "gamma/room.glsl"
#include "gamma/display.glsl"

uniform sampler2D u_picture;
uniform bool u_decode_twice;

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;

out vec4 o_color;

void main() {
    vec4 texel = texture(u_picture, v_uv);
    vec3 paint = u_decode_twice ? texel_decoded_again(texel) : texel_to_linear(texel);
    // Left of the divider, go back to what a plain RGBA8 texture would have given.
    if (!u_linear) paint = to_srgb(paint);
    o_color = displayed(lit(paint, v_position, v_normal));
}
