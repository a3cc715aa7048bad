#version 300 es
precision highp float;
precision highp int;

#include "shaders/technique.glsl"
#include "shaders/pitfalls.glsl"

uniform vec2 u_corner; // the picture's lower left corner and its size, in pixels
uniform vec2 u_size;
uniform float u_pixel; // the side of the squares that share one colour
uniform int u_layers;
uniform int u_bands;
uniform vec2 u_sun;
uniform float u_radius;
uniform float u_blur;
uniform float u_seconds;
uniform bool u_soft;
uniform bool u_swap;
uniform bool u_aspect_ignored;
uniform bool u_integer_division;

out vec4 o_color;

const vec3 SUN = vec3(1.0, 0.93, 0.7);
const vec3 WATER = vec3(0.86, 0.7, 0.74);

vec2 this_point() {
    vec2 pixel = (floor((gl_FragCoord.xy - u_corner) / u_pixel) + 0.5) * u_pixel;
    return u_aspect_ignored ? to_square(pixel, u_size) : to_picture(pixel, u_size);
}

float height_at(vec2 p) {
    float height = clamp(p.y - HORIZON, 0.0, 1.0);
    return u_integer_division ? banded_in_ints(height, u_bands) : banded(height, u_bands);
}

float sun_at(vec2 p) {
    return u_soft ? soft_disc(p, u_sun, u_radius, u_blur) : disc(p, u_sun, u_radius);
}

vec3 paint(vec2 p) {
    bool is_water = u_layers >= 5 && p.y < HORIZON;
    if (is_water) p = reflected(p, u_seconds);
    vec3 color = vec3(p.x, p.y, 0.0);
    if (u_layers >= 2) color = sky(height_at(p));
    if (u_layers >= 3) color = mix(color, SUN, sun_at(p));
    if (u_layers >= 4) color = with_hills(color, p);
    if (is_water) color *= WATER;
    if (u_swap) color = swap_red_and_blue(color);
    return color;
}

void main() {
    vec2 p = this_point();
    o_color = vec4(paint(p), 1.0);
}
