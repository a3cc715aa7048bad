#version 300 es
precision highp float;
precision highp int;

#include "post-processing/technique.glsl"
#include "light/display.glsl"

uniform sampler2D u_picture;
uniform sampler2D u_glow;
uniform float u_strength;

in vec2 v_uv;

out vec4 o_color;

void main() {
    vec3 light = unpack_light(textureLod(u_picture, v_uv, 0.0));
#ifdef BLOOM
    light = with_bloom(light, unpack_light(textureLod(u_glow, v_uv, 0.0)), u_strength);
#endif
    o_color = displayed(light);
}
