#version 300 es
precision highp float;
precision highp int;

#include "gamma/technique.glsl"
#include "lights/sum.glsl"

uniform vec3 u_horizon;

in vec3 v_position;
in vec3 v_paint;

out vec4 o_color;

// Four waves at once, each much like a sine of period 1.
vec4 waves(vec4 phase) {
    vec4 x = 2.0 * fract(phase) - 1.0;
    return 4.0 * x * (1.0 - abs(x));
}

// The sea is flat, and only its normal ripples. Long waves bend the short ones out of line.
vec3 rippled(vec2 at, float distance_away) {
    vec4 swell = waves(at.x * vec4(0.13, -0.21, 0.33, -0.07) + at.y * vec4(0.17, 0.11, 0.23, 0.31));
    vec4 chop = waves(at.x * vec4(0.31, -0.47, 0.83, -0.19) + at.y * vec4(0.9, 1.3, 1.9, 0.53) + 0.3 * swell);
    chop /= 1.0 + distance_away * distance_away * vec4(0.001, 0.002, 0.005, 0.0004);
    return vec3(dot(chop, vec4(0.02, -0.025, 0.025, -0.01)), 1.0, dot(chop, vec4(0.03)) + 0.012 * swell.w);
}

void main() {
    float away = distance(u_eye, v_position);
    Surface s = surface_at(v_position, rippled(v_position.xz, away), v_paint);
    // Water is smoother than anything on land, and mirrors the sky when seen at a slant.
    s.gloss *= 14.0;
    s.shininess *= 4.0;
    float slant = 1.0 - max(dot(s.n, s.v), 0.0);
    float mirrored = slant * slant * slant * slant;
    vec3 light = all_lights(s) + 0.6 * mirrored * u_horizon;
    o_color = vec4(to_srgb(mix(clipped(light), u_horizon, smoothstep(40.0, 190.0, away))), 1.0);
}
