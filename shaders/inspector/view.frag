#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "inspector/distance.glsl"

uniform int u_buffer; // 0 colour, 1 depth, 2 stencil, 3 overdraw
uniform bool u_outline;
uniform ivec2 u_canvas;
uniform sampler2D u_color;
uniform sampler2D u_values;    // the stencil or the overdraw, in red
uniform sampler2D u_footprint; // red where the chosen draw wrote, green where it tried to

in vec2 v_uv;
in vec2 v_range;

out vec4 o_color;

const vec3 EMPTY = vec3(21, 27, 43) / 255.0;
const vec3 MARKS[6] = vec3[](
    vec3(255, 193, 69), vec3(62, 214, 197), vec3(191, 155, 255),
    vec3(255, 122, 102), vec3(98, 174, 255), vec3(155, 219, 77));
// Each is lighter than the last, so the order shows without colour vision too.
const vec3 HEAT[8] = vec3[](
    vec3(48, 52, 112), vec3(103, 58, 140), vec3(160, 62, 132), vec3(214, 84, 102),
    vec3(247, 130, 72), vec3(255, 184, 76), vec3(253, 228, 140), vec3(255, 255, 255));

vec3 buffer_color(ivec2 texel) {
    if (u_buffer == 0) return texelFetch(u_color, texel, 0).rgb;
    if (u_buffer == 1) {
        float depth = texelFetch(u_depth, texel, 0).r;
        float far = (eye_distance(depth) - v_range.x) / max(v_range.y - v_range.x, 1e-6);
        return depth == 1.0 ? EMPTY : vec3(mix(0.97, 0.24, clamp(far, 0.0, 1.0)));
    }
    int value = int(texelFetch(u_values, texel, 0).r * 255.0 + 0.5);
    if (value == 0) return EMPTY;
    if (u_buffer == 3) return HEAT[min(value, 8) - 1] / 255.0;
    return MARKS[(value - 1) % 6] / 255.0 * (1.0 - 0.15 * float((value - 1) / 6 % 4));
}

// Per channel: 1 if the footprint has some, but not all, of the pixels this far away.
vec2 edge(float reach) {
    vec2 pixel = fwidth(v_uv) * reach;
    vec2 some = vec2(0.0);
    vec2 every = vec2(1.0);
    for (int i = 0; i < 4; i++) {
        vec2 uv = v_uv + pixel * (vec2(i % 2, i / 2) * 2.0 - 1.0);
        vec2 inside = step(0.001, textureLod(u_footprint, uv, 0.0).rg) * float(uv == clamp(uv, 0.0, 1.0));
        some = max(some, inside);
        every = min(every, inside);
    }
    return some - every;
}

void main() {
    vec3 color = buffer_color(ivec2(2.0 * gl_FragCoord.xy) * textureSize(u_color, 0) / (2 * u_canvas));
    if (u_outline) {
        vec2 thin = edge(1.0);
        float dash = step(4.0, mod(gl_FragCoord.x + gl_FragCoord.y * 0.6, 8.0));
        color = mix(color, mix(EMPTY, vec3(1.0), dash), thin.g * 0.85);
        color = mix(color, EMPTY, edge(2.0).r * 0.7);
        color = mix(color, vec3(1.0, 0.25, 0.75), thin.r);
    }
    o_color = vec4(color, 1.0);
}
