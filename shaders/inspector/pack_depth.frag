#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_depth;

out vec4 o_color;

void main() {
    uint bits = floatBitsToUint(texelFetch(u_depth, ivec2(gl_FragCoord.xy), 0).r);
    o_color = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
