#version 300 es
precision highp float;
precision highp int;

#include "lighting/technique.glsl"
#include "lighting/pitfalls.glsl"
#include "lighting/phong.glsl"
#include "stage/picture.glsl"

uniform bool u_per_vertex;
uniform bool u_lit_alpha;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;
in vec2 v_uv;
in vec3 v_vertex_terms;

out vec4 o_color;

void main() {
    // Interpolate the light, or interpolate the normal and light that.
    vec3 terms = u_per_vertex ? v_vertex_terms : phong(v_position, v_normal);
    vec4 paint = vec4(pictured(v_color, v_uv), 1.0);
    o_color = u_lit_alpha ? lit_color_and_alpha(paint, terms) : lit_color(paint, terms);
}
