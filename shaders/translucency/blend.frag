#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "translucency/technique.glsl"
#include "translucency/pitfalls.glsl"

uniform sampler2D u_source;
uniform sampler2D u_back;
uniform ivec2 u_corner;  // of the source, on the background
uniform ivec2 u_opacity; // a fraction: 600 of 1000, or 153 of 255
uniform bool u_per_pixel;
uniform bool u_swapped;
uniform bool u_truncate;

in vec2 v_position;

out vec4 o_color;

ivec4 bytes(sampler2D bitmap, ivec2 pixel) {
    ivec2 inside = clamp(pixel, ivec2(0), textureSize(bitmap, 0) - 1);
    return ivec4(texelFetch(bitmap, inside, 0) * 255.0 + 0.5);
}

void main() {
    ivec2 pixel = ivec2(floor(v_position));
    ivec4 source = bytes(u_source, pixel - u_corner);
    ivec4 back = bytes(u_back, pixel);

    int opacity = u_opacity.x;
    int whole = u_opacity.y;
    ivec2 weights = u_swapped ? swapped_weights(opacity, whole) : constant_weights(opacity, whole);
    if (u_per_pixel) {
        weights = per_pixel_weights(opacity, whole, source.a);
        if (u_swapped) weights = weights.yx;
        whole *= 255;
    }

    ivec4 result = u_truncate
        ? truncated_mean(source, back, weights, whole)
        : weighted_mean(source, back, weights, whole);
    o_color = vec4(min(result, 255)) / 255.0;
}
