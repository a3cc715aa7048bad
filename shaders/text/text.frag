#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_bitmap;

in vec2 v_uv;

out vec4 o_color;

void main() {
    // The filter averages colour and alpha apart, before this shader sees either.
    o_color = texture(u_bitmap, v_uv);
}
