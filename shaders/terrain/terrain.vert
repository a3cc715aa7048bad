#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "terrain/technique.glsl"
#include "terrain/height.glsl"
#include "stage/light.glsl"

uniform mat4 u_view_projection;
uniform sampler2D u_sunshine;
uniform vec2 u_first_pixel; // of this band of the grid
uniform float u_cell; // the distance between neighbouring vertices

layout(location = 0) in vec2 a_corner;

out vec3 v_position;
out vec3 v_light;
out vec2 v_pixel;

vec3 normal(ivec2 pixel) {
    float west = height(pixel - ivec2(1, 0)), east = height(pixel + ivec2(1, 0));
    float north = height(pixel - ivec2(0, 1)), south = height(pixel + ivec2(0, 1));
    return slope_normal(west, east, north, south, u_cell);
}

// 0 in a mountain's shadow, and 1 in full sun.
float sunshine(vec2 pixel) {
    vec2 size = vec2(textureSize(u_sunshine, 0));
    return textureLod(u_sunshine, (pixel / u_last * (size - 1.0) + 0.5) / size, 0.0).r;
}

void main() {
    v_pixel = u_first_pixel + a_corner;
    vec2 pixel = clamp(v_pixel, vec2(0.0), u_last);
    bool is_skirt = pixel != v_pixel;

    v_position = grid_vertex(pixel, u_last, u_cell, is_skirt ? u_lowest : height(ivec2(pixel)));
    vec3 n = normal(ivec2(pixel));
    // A steeper curve than the plain cosine, so that gentle slopes can be read too.
    float sun = smoothstep(0.08, 0.68, dot(n, u_to_sun)) * sunshine(pixel);
    v_light = u_sunlight.rgb * sun + u_skylight.rgb * (0.7 + 0.3 * n.y);
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
