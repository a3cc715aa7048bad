#version 300 es
precision highp float;
precision highp int;

#include "materials/shade.glsl"

uniform vec3 u_base;
uniform float u_metallic;
uniform float u_roughness;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_color;

void main() {
    o_color = shade(Material(u_base, u_metallic, u_roughness, 1.0, vec3(0.0)), v_position, unit(v_normal));
}
