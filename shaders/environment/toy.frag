#version 300 es
precision highp float;
precision highp int;

#include "post-processing/technique.glsl"
#include "light/display.glsl"

uniform vec3 u_eye;
uniform vec3 u_to_sun;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;

out vec4 o_color;

void main() {
    vec3 n = unit(v_normal);
    float glint = 0.8 * pow(max(dot(n, unit(u_to_sun + unit(u_eye - v_position))), 0.0), 60.0);
    vec3 sun = vec3(0.8, 0.6, 0.36) * max(dot(n, u_to_sun), 0.0);
    vec3 light = (v_paint + glint) * sun + v_paint * vec3(0.22, 0.24, 0.34) * (1.0 + 0.45 * n.y);
#ifdef PACKED
    o_color = pack_light(light);
#else
    o_color = displayed(light);
#endif
}
