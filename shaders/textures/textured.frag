#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// Each holds the number of a texture unit, and each unit has its own texture bound to it.
uniform sampler2D u_picture;
uniform sampler2D u_bricks;

uniform int u_second; // 0 none, 1 multiply, 2 mix
uniform float u_amount;

in vec2 v_uv;

out vec4 o_color;

void main() {
    // Wrapping and filtering both happen inside texture().
    vec4 picture = texture(u_picture, v_uv);
    vec4 bricks = texture(u_bricks, v_uv);

    o_color = picture;
    if (u_second == 1) o_color = picture * bricks;
    if (u_second == 2) o_color = mix(picture, bricks, u_amount);
}
