#version 300 es
precision highp float;
precision highp int;

#include "triangle/technique.glsl"

in vec3 v_color; // already a mix of the three vertices' colours

out vec4 o_color;

void main() {
    o_color = fragment_color(v_color);
}
