#include "terrain/technique.glsl"

uniform sampler2D u_greys;
uniform vec2 u_last; // its last column and row
uniform float u_max; // white: 255 or 65535
uniform float u_lowest;
uniform float u_range;

// The height that a pixel of the picture stands for. Past the edge, that of the edge.
float height(ivec2 pixel) {
    float grey = texelFetch(u_greys, clamp(pixel, ivec2(0), ivec2(u_last)), 0).r;
    return height_of_grey(grey, u_max, u_lowest, u_range);
}
