#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_atlas;
uniform vec4 u_tint;

in vec2 v_texel;
in vec4 v_source; // the limits of this tile's samples

out vec4 o_color;

void main() {
    // A linear filter mixes the four nearest texels, and within half a texel of a tile's edge some
    // of those belong to the next tile. The pitfall sets limits that let samples go there.
    vec2 texel = clamp(v_texel, v_source.xy, v_source.zw);
    o_color = texture(u_atlas, texel / vec2(textureSize(u_atlas, 0))) * u_tint;
}
