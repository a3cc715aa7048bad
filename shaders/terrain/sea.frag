#version 300 es
precision highp float;
precision highp int;

#include "terrain/sea.glsl"

in vec3 v_position;

out vec4 o_color;

void main() {
    o_color = vec4(through_haze(open_sea(v_position), v_position), 1.0);
}
