#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// A table of numbers from 0 to 1, as shades of one colour.

uniform sampler2D u_table;
uniform int u_count;
uniform vec4 u_color;

in vec2 v_position;

out vec4 o_color;

void main() {
    ivec2 size = textureSize(u_table, 0);
    ivec2 slot = min(ivec2(v_position), size - 1);
    if (slot.y * size.x + slot.x >= u_count) discard;
    o_color = vec4(u_color.rgb, 0.08 + 0.92 * texelFetch(u_table, slot, 0).r);
}
