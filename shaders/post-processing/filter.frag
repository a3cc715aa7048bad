#version 300 es
precision highp float;
precision highp int;

#include "post-processing/technique.glsl"
#include "post-processing/pitfalls.glsl"

uniform sampler2D u_picture;
uniform mat3 u_kernel;
uniform ivec2 u_way;
uniform int u_radius;
uniform bool u_not_normalised;

out vec4 o_texel;

// The whole blur in one pass: a line across, for every step up.
vec4 blur_square(ivec2 at) {
    vec4 sum = vec4(0.0);
    for (int i = -u_radius; i <= u_radius; i++) {
        vec4 line = blur_line(u_picture, at + ivec2(0, i), ivec2(1, 0), u_radius);
        sum += gaussian(float(i), float(u_radius) / 3.0) * line;
    }
    return sum;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
#if defined(KERNEL)
    vec4 sum = convolve(u_picture, at, u_kernel);
#elif defined(SQUARE)
    vec4 sum = blur_square(at);
#else
    vec4 sum = blur_line(u_picture, at, u_way, u_radius);
#endif
    o_texel = pack_light(u_not_normalised ? sum_as_it_is(sum.rgb, sum.w) : normalised(sum.rgb, sum.w));
}
