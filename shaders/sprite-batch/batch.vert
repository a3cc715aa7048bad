#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "sprite-batch/technique.glsl"

uniform mat4 u_view_projection; // from device pixels
uniform sampler2D u_x;          // a texel a sprite, from 0 to 1 across the field
uniform sampler2D u_y;
uniform int u_columns;          // of those two
uniform sampler2D u_corners;    // four texels a frame: a corner in the cell, and in the sheet
uniform int u_frames;
uniform vec2 u_room;            // how far a sprite's corner can go, in device pixels
uniform float u_zoom;           // device pixels to a texel of the sheet

out vec2 v_uv;

void main() {
    ivec2 own = sprite_and_corner(gl_VertexID);
    vec2 position = fetch_position(u_x, u_y, column_and_row(own.x, u_columns));

    // Trimming and turning are already in this table, which is 256 texels wide.
    int index = 4 * column_and_row(own.x, u_frames).x + own.y;
    vec4 corner = texelFetch(u_corners, ivec2(index & 255, index >> 8), 0);

    vec2 pixel = corner_pixel(position, u_room, corner.xy, u_zoom);
    v_uv = corner.zw;
    gl_Position = u_view_projection * vec4(pixel, 0.0, 1.0);
}
