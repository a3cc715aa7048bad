#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "raster-ops/technique.glsl"

// WebGL has no logic operations, and a shader cannot read what it draws on. So this reads the
// destination from one buffer, works on whole bytes, and writes all of it to the next buffer.

uniform sampler2D u_source;
uniform sampler2D u_destination;
uniform ivec2 u_corner; // of the source, on the destination
uniform vec4 u_pattern; // a solid brush
uniform int u_truth_table;
uniform vec4 u_color_key; // its alpha is 0 if there is none

in vec2 v_position;

out vec4 o_color;

ivec3 bytes(vec4 color) {
    return ivec3(color.rgb * 255.0 + 0.5);
}

void main() {
    // A buffer's first row is its bottom one.
    ivec2 last = textureSize(u_destination, 0) - 1;
    ivec2 pixel = clamp(ivec2(v_position), ivec2(0), last);
    ivec3 result = bytes(texelFetch(u_destination, ivec2(pixel.x, last.y - pixel.y), 0));

    ivec2 texel = pixel - u_corner;
    if (texel == clamp(texel, ivec2(0), textureSize(u_source, 0) - 1)) {
        ivec3 source = bytes(texelFetch(u_source, texel, 0));
        bool keyed_out = u_color_key.a > 0.0 && is_key(source, bytes(u_color_key));
        if (!keyed_out) result = raster_op(u_truth_table, bytes(u_pattern), source, result);
    }
    o_color = vec4(vec3(result) / 255.0, 1.0);
}
