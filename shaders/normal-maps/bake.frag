#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "normal-maps/technique.glsl"

uniform sampler2D u_heights;
uniform float u_depth; // of the grooves, in the world's units
uniform float u_apart; // the width of a texel, likewise

out vec4 o_texel;

// The stones repeat, so the texel beyond one edge is that of the other. The side is a power of two.
float height(int right, int up) {
    ivec2 texel = ivec2(gl_FragCoord.xy) + ivec2(right, up);
    return texelFetch(u_heights, texel & (textureSize(u_heights, 0) - 1), 0).r;
}

void main() {
    vec4 around = u_depth * vec4(height(-1, 0), height(1, 0), height(0, -1), height(0, 1));
    vec3 n = normal_from_heights(around.x, around.y, around.z, around.w, u_apart);
    o_texel = vec4(to_texel(n), height(0, 0));
}
