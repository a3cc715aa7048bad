#version 300 es
precision highp float;
precision highp int;

#include "particles/look.glsl"

layout(location = 0) in vec4 a_place; // the position that the CPU worked out, and in w the age

void main() {
    show(a_place.xyz, a_place.w);
}
