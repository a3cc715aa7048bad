#version 300 es
precision highp float;
precision highp int;

#include "post-processing/technique.glsl"
#include "post-processing/pitfalls.glsl"

uniform bool u_clamp_first;

in vec3 v_light;

out vec4 o_texel;

void main() {
    o_texel = u_clamp_first ? clamp_light(v_light) : pack_light(v_light);
}
