#version 300 es
precision highp float;
precision highp int;

#include "deferred/g-buffer.glsl"

uniform float u_reach;

in vec3 v_lamp;
in vec3 v_color;

out vec4 o_light;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float share = from_lamp(stored_position(texel), stored_normal(texel), v_lamp, u_reach);
    o_light = vec4(v_color * share, 0.0);
}
