#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "terrain/technique.glsl"
#include "terrain/sea.glsl"

uniform sampler2D u_grass;
uniform sampler2D u_rock;
uniform float u_start;
uniform float u_span;
uniform vec2 u_last;

in vec3 v_position;
in vec3 v_light;
in vec2 v_pixel;

out vec4 o_color;

const float TEXTURE_BREADTH = 20.0;
const vec3 EARTH = vec3(0.33, 0.28, 0.29);

// Edges run where the column, the row or their sum is a whole number.
float on_an_edge() {
    vec3 grid = vec3(v_pixel, v_pixel.x + v_pixel.y);
    vec3 cells_a_pixel = max(fwidth(grid), 1e-5);
    vec3 line = clamp(1.1 - abs(fract(grid + 0.5) - 0.5) / cells_a_pixel, 0.0, 1.0);
    return max(line.x, max(line.y, line.z));
}

void main() {
    vec2 uv = ground_uv(v_position, TEXTURE_BREADTH);
    float share = share_of_rock(v_position.y, u_start, u_span);
    vec3 color = ground_color(texture(u_grass, uv).rgb, texture(u_rock, uv).rgb, share);
    color = with_beach(color, v_position.y) * v_light;
    bool is_skirt = v_pixel != clamp(v_pixel, vec2(0.0), u_last);
    color = under_sea(is_skirt ? EARTH : color, v_position);
#ifdef WIREFRAME
    color = mix(color, vec3(0.08, 0.11, 0.17), 0.65 * on_an_edge());
#endif
    o_color = vec4(through_haze(color, v_position), 1.0);
}
