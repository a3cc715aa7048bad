#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// GL could blend this for us, but devices round differently. In whole numbers every byte is exact.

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

    // A premultiplied source has its own alpha in its colour already. All that is left for that
    // alpha to do is to make room in the background.
    int coverage = u_per_pixel ? source.a : 255;
    int whole = u_opacity.y * 255;
    ivec2 weights = ivec2(u_opacity.x * 255, whole - u_opacity.x * coverage);
    if (u_swapped) weights = weights.yx;

    ivec4 result = u_truncate
        ? source * weights.x / whole + back * weights.y / whole
        : (source * weights.x + back * weights.y + whole / 2) / whole;
    o_color = vec4(min(result, 255)) / 255.0;
}
