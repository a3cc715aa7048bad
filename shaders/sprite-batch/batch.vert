#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// There are no attributes. A vertex works out from its index which sprite it belongs to and which
// corner it is, and fetches the rest.

uniform mat4 u_view_projection; // from device pixels
uniform sampler2D u_x;          // a texel a sprite, from 0 to 1 across the field
uniform sampler2D u_y;
uniform sampler2D u_frames;     // a row a frame: its rectangle in the sheet, then its trim offset
uniform vec2 u_room;            // how far a sprite's corner can go, in device pixels
uniform float u_zoom;           // device pixels to a texel of the sheet

out vec2 v_texel;

void main() {
    int sprite = gl_VertexID / 4;
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2 % 2);

    int columns = textureSize(u_x, 0).x;
    ivec2 slot = ivec2(sprite % columns, sprite / columns);
    vec2 position = vec2(texelFetch(u_x, slot, 0).r, texelFetch(u_y, slot, 0).r);

    int frame = sprite % textureSize(u_frames, 0).y;
    vec4 source = texelFetch(u_frames, ivec2(0, frame), 0);
    vec2 offset = texelFetch(u_frames, ivec2(1, frame), 0).xy;

    // On whole pixels a sprite stays sharp, and never samples its neighbour in the sheet.
    vec2 pixel = floor(position * u_room) + (offset + corner * source.zw) * u_zoom;
    v_texel = source.xy + corner * source.zw;
    gl_Position = u_view_projection * vec4(pixel, 0.0, 1.0);
}
