#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "textures/technique.glsl"

// Each holds the number of a texture unit, and each unit has its own texture bound to it.
uniform sampler2D u_picture;
uniform sampler2D u_bricks;

uniform int u_second; // 0 none, 1 multiply, 2 mix
uniform float u_amount;

in vec2 v_uv;

out vec4 o_color;

void main() {
    vec4 picture = color_at(u_picture, v_uv);
    vec4 bricks = color_at(u_bricks, v_uv);

    o_color = picture;
    if (u_second == 1) o_color = multiplied(picture, bricks);
    if (u_second == 2) o_color = mixed(picture, bricks, u_amount);
}
