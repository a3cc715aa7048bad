#version 300 es
precision highp float;
precision highp int;

#include "deferred/technique.glsl"
#include "deferred/pitfalls.glsl"
#include "light/display.glsl"

uniform bool u_raw_normals;

in vec3 v_normal;
in vec3 v_color;

// One output for each colour attachment. The depth is stored by the GPU.
layout(location = 0) out vec4 o_paint;
layout(location = 1) out vec4 o_normal;

void main() {
    vec3 n = unit(v_normal);
    o_paint = vec4(v_color, 1.0);
    o_normal = vec4(u_raw_normals ? store_as_it_is(n) : store_normal(n), 1.0);
}
