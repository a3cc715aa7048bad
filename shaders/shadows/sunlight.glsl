// The sun where it reaches, and the sky everywhere. FILTER is 0 for one comparison, 1 for four and
// 2 for four times four.

precision highp sampler2D;

#include "shadows/technique.glsl"
#include "shadows/pitfalls.glsl"
#include "light/display.glsl"

#if FILTER == 0
uniform sampler2D u_map;
#else
uniform sampler2DShadow u_map;
#endif
uniform mat4 u_light;
uniform vec3 u_to_sun;
uniform float u_texel;
uniform float u_bias;
uniform vec4 u_horizon;
uniform bool u_no_bias;
uniform bool u_huge_bias;
uniform bool u_dark_outside;

float with_bias(float depth, float cosine) {
    if (u_no_bias) return unbiased(depth, cosine, u_bias);
    return u_huge_bias ? overbiased(depth, cosine, u_bias) : biased(depth, cosine, u_bias);
}

float sunshine(vec3 position, float cosine) {
    vec3 at = to_map(u_light, position);
    at.z = with_bias(at.z, cosine);
#if FILTER == 0
    float lit = compare(at.z, textureLod(u_map, at.xy, 0.0).r);
#elif FILTER == 1
    float lit = compare_four(u_map, at);
#else
    float lit = soften(u_map, at, u_texel);
#endif
    return u_dark_outside ? anywhere(at, lit) : within_map(at, lit);
}

vec4 sunlit(vec3 paint, vec3 position, vec3 n) {
    float cosine = max(dot(n, u_to_sun), 0.0);
    vec3 sun = vec3(1.2, 0.84, 0.42) * cosine * sunshine(position, cosine);
    vec3 sky = vec3(0.085, 0.125, 0.26) * (0.85 + 0.15 * n.y);
    return mix(displayed(paint * (sun + sky)), u_horizon, smoothstep(14.0, 60.0, length(position)));
}
