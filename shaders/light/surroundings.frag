#version 300 es
precision highp float;
precision highp int;
precision highp samplerCube;

#include "light/display.glsl"

uniform samplerCube u_surroundings;
uniform float u_level;
uniform float u_brightness;

in vec3 v_direction;

out vec4 o_color;

void main() {
    o_color = displayed(u_brightness * textureLod(u_surroundings, v_direction, u_level).rgb);
}
