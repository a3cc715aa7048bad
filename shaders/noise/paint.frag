#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "noise/paints.glsl"

uniform sampler2D u_noise;
uniform vec2 u_lower_left;
uniform vec2 u_upper_right;
uniform float u_pixels_a_cell;

in vec2 v_uv;

out vec4 o_color;

const vec2 TRUNK = vec2(4.3, 2.3);

float noise_at(ivec2 step) {
    ivec2 at = clamp(ivec2(gl_FragCoord.xy) + step, ivec2(0), textureSize(u_noise, 0) - 1);
    vec4 texel = texelFetch(u_noise, at, 0);
    return 4.0 * (texel.r + texel.a / 255.0) - 2.0;
}

void main() {
    float n = noise_at(ivec2(0));
#if defined(CLOUDS)
    vec3 color = clouds(n);
#elif defined(WOOD)
    vec3 color = wood(n, distance(mix(u_lower_left, u_upper_right, v_uv), TRUNK));
#elif defined(LAND)
    vec2 rise = vec2(noise_at(ivec2(1, 0)), noise_at(ivec2(0, 1))) - n;
    vec3 color = land(n, rise * u_pixels_a_cell);
#elif defined(LINE)
    // A graph, whose height runs from -1.2 to 1.2.
    float pixels_below = ((n + 1.2) / 2.4 - v_uv.y) * float(textureSize(u_noise, 0).y);
    vec3 color = mix(vec3(0.08, 0.11, 0.17), vec3(0.2, 0.25, 0.37), clamp(pixels_below + 0.5, 0.0, 1.0));
#else
    vec3 color = vec3(0.5 + 0.5 * n);
#endif
    o_color = vec4(color, 1.0);
}
