#version 300 es
precision highp float;
precision highp int;

#include "noise/technique.glsl"
#include "noise/pitfalls.glsl"

uniform vec2 u_lower_left;
uniform vec2 u_upper_right;
uniform int u_octaves;
uniform float u_gain;
uniform float u_warp;
uniform bool u_linear_fade;

in vec2 v_uv;

out vec4 o_texel;

float noise(vec2 p) {
    vec2 t = fract(p);
    vec2 weight = vec2(fade(t.x), fade(t.y));
    if (u_linear_fade) weight = vec2(straight_fade(t.x), straight_fade(t.y));
#if defined(HASH)
    return random_pair(ivec2(floor(p))).x;
#elif defined(VALUE)
    return blend(heights(p), weight);
#else
    return blend(ramps(p), weight);
#endif
}

void main() {
    vec2 p = u_lower_left + v_uv * (u_upper_right - u_lower_left);
    float n = fractal(warped(p, u_warp), u_octaves, u_gain);
    // One byte is too coarse to take slopes from, so alpha holds what it leaves over.
    float level = 255.0 * clamp(0.5 + n / 4.0, 0.0, 1.0);
    o_texel = vec4(vec3(floor(level) / 255.0), fract(level));
}
