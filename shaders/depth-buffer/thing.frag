#version 300 es
precision highp float;
precision highp int;

#include "depth-buffer/technique.glsl"

uniform float u_near;
uniform float u_far;
uniform int u_bits;
uniform int u_shade;    // 0 for the paint, 1 for the depth and 2 for the distance
uniform vec2 u_extent;  // the distances that are shown as black and as white

in vec3 v_color;
in float v_distance;

out vec4 o_color;

void main() {
    float depth = depth_of(v_distance, u_near, u_far);
#ifdef FEWER_BITS
    // The real buffer has 24 bits. Rounding each depth first makes it act as a smaller one.
    depth = stored(depth, u_bits);
    gl_FragDepth = depth;
#endif
    float ahead = (distance_of(depth, u_near, u_far) - u_extent.x) / (u_extent.y - u_extent.x);
    o_color = vec4(u_shade == 0 ? v_color : vec3(u_shade == 1 ? depth : ahead), 1.0);
}
