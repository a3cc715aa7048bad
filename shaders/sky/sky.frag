#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_picture;

in vec2 v_uv;

out vec4 o_color;

void main() {
    // No lighting and no fog: either would differ from face to face, and give the corners away.
    o_color = texture(u_picture, v_uv);
}
