#version 300 es
precision highp float;
precision highp int;

#include "shadows/sunlight.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;

out vec4 o_color;

void main() {
    o_color = sunlit(v_paint, v_position, unit(v_normal));
}
