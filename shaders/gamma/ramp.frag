#version 300 es
precision highp float;
precision highp int;

#include "gamma/mixture.glsl"

uniform bool u_dotted;

in vec2 v_place;

out vec4 o_color;

// Numbers the pixels of each 4 by 4 block from 0 to 15, so that any first few are well spread.
int dither_order(ivec2 pixel) {
    ivec2 fine = pixel & 1;
    ivec2 coarse = (pixel >> 1) & 1;
    return 8 * (fine.x ^ fine.y) + 4 * fine.y + 2 * (coarse.x ^ coarse.y) + coarse.y;
}

void main() {
    // Each dot is wholly one colour or the other, and it is the eye that mixes their light.
    float threshold = (float(dither_order(ivec2(gl_FragCoord.xy))) + 0.5) / 16.0;
    o_color = vec4(mixture(u_dotted ? step(threshold, v_place.x) : v_place.x), 1.0);
}
