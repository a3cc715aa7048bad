#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_texture;
uniform vec4 u_part; // a corner and a size, in texture coordinates
uniform mat4 u_channels;
uniform float u_offset;

in vec2 v_uv;

out vec4 o_color;

void main() {
    vec2 uv = u_part.xy + v_uv * u_part.zw;
    // A read that falls exactly between two texels would get one or the other, as the GPU rounds.
    uv += 0.03 / vec2(textureSize(u_texture, 0));
    vec2 apart = 0.25 * fwidth(uv);
    vec4 sum = textureLod(u_texture, uv + apart, 0.0) + textureLod(u_texture, uv - apart, 0.0);
    apart.x = -apart.x;
    sum += textureLod(u_texture, uv + apart, 0.0) + textureLod(u_texture, uv - apart, 0.0);
    o_color = vec4(clamp((u_channels * sum).rgb / 4.0 + u_offset, 0.0, 1.0), 1.0);
}
