#version 300 es
// Four pixels in a row, each with the bytes of one channel of a texel as a float.
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_texture;
uniform ivec2 u_texel;
uniform int u_level;

out vec4 color;

void main() {
    uint bits = floatBitsToUint(texelFetch(u_texture, u_texel, u_level)[int(gl_FragCoord.x) & 3]);
    color = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
