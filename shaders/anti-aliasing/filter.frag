#version 300 es
precision highp float;
precision highp int;

#include "anti-aliasing/technique.glsl"

uniform sampler2D u_picture;

out vec4 o_color;

void main() {
    o_color = edge_filtered(u_picture, gl_FragCoord.xy);
}
