#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_picture;

in vec2 v_uv;

out vec4 o_color;

void main() {
    o_color = textureLod(u_picture, v_uv, 0.0);
}
