#version 300 es
precision highp float;
precision highp int;

#include "gamma/technique.glsl"
#include "lights/sum.glsl"

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;

out vec4 o_color;

void main() {
    vec3 light = all_lights(surface_at(v_position, v_normal, v_paint));
    o_color = vec4(to_srgb(clipped(light)), 1.0);
}
