#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

in vec3 v_normal;
in vec3 v_color;

out vec4 o_color;

void main() {
    o_color = vec4(light(v_color, v_normal), 1.0);
}
