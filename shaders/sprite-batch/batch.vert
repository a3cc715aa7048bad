#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// There are no attributes. A vertex works out from its index which sprite it belongs to and which
// corner it is, and fetches the rest.

uniform mat4 u_view_projection; // from device pixels
uniform sampler2D u_x;          // a texel a sprite, from 0 to 1 across the field
uniform sampler2D u_y;
uniform int u_columns;          // of those two
uniform sampler2D u_corners;    // four texels a frame: a corner in the cell, and in the sheet
uniform int u_frames;
uniform vec2 u_room;            // how far a sprite's corner can go, in device pixels
uniform float u_zoom;           // device pixels to a texel of the sheet

out vec2 v_uv;

// a % b and a / b. Few GPUs have an instruction that divides integers, so this takes a float's.
ivec2 fold(int a, int b) {
    int quotient = int((float(a) + 0.5) / float(b));
    return ivec2(a - quotient * b, quotient);
}

void main() {
    int sprite = gl_VertexID >> 2;
    ivec2 slot = fold(sprite, u_columns);
    vec2 position = vec2(texelFetch(u_x, slot, 0).r, texelFetch(u_y, slot, 0).r);

    // Trimming and turning are already in this table, which is 256 texels wide.
    int index = 4 * fold(sprite, u_frames).x + (gl_VertexID & 3);
    vec4 corner = texelFetch(u_corners, ivec2(index & 255, index >> 8), 0);

    // On whole pixels a sprite stays sharp.
    vec2 pixel = floor(position * u_room) + corner.xy * u_zoom;
    v_uv = corner.zw;
    gl_Position = u_view_projection * vec4(pixel, 0.0, 1.0);
}
