#version 300 es
precision highp float;
precision highp int;

#include "toon/technique.glsl"
#include "toon/bands.glsl"
#include "stage/picture.glsl"

uniform vec3 u_eye;
uniform vec3 u_to_light;
uniform float u_bands;
uniform float u_highlight_bands;
uniform float u_shininess;
uniform float u_rim; // 0 for no outline by N·V
uniform vec4 u_shade;
uniform vec4 u_ink;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;
in vec2 v_uv;

out vec4 o_color;

// Unlike normalize(), this is defined for the zero vector.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

void main() {
    vec3 N = unit(gl_FrontFacing ? v_normal : -v_normal);
    vec3 L = u_to_light;
    vec3 V = unit(u_eye - v_position);

    float tone = cut(diffuse_light(N, L), u_bands);
    float glint = cut(specular_light(N, L, unit(L + V), u_shininess), u_highlight_bands);
    vec3 color = toon_color(pictured(v_color, v_uv), u_shade.rgb, tone, glint);

    if (u_rim > 0.0) color = mix(u_ink.rgb, color, soft_step(u_rim, facing_the_eye(N, V)));
    o_color = vec4(color, 1.0);
}
