#version 300 es
precision highp float;
precision highp int;

#include "materials/shade.glsl"

uniform vec3 u_base;
uniform float u_metallic;
uniform float u_roughness;

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv; // the ball's own metal and roughness, which the two uniforms multiply

out vec4 o_color;

void main() {
    Material m = Material(u_base, u_metallic * v_uv.x, u_roughness * v_uv.y, 1.0, vec3(0.0));
    o_color = shade(m, v_position, unit(v_normal));
}
