#version 300 es
precision highp float;
precision highp int;

#include "materials/shade.glsl"
#include "normal-maps/technique.glsl"

// A material of a glTF file. Each map multiplies its factor, and one that it lacks is white.
uniform sampler2D u_base_map;
uniform sampler2D u_normal_map;
uniform sampler2D u_metal_map; // roughness in green, and metal in blue
uniform sampler2D u_emissive_map;
uniform sampler2D u_occlusion_map;
uniform float u_metallic;
uniform float u_roughness;
uniform vec3 u_emissive;
uniform float u_normal_scale; // 0 if it has no normal map
uniform float u_occlusion_strength;
uniform float u_alpha;
uniform float u_cutoff;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_paint;
in vec2 v_uv;
in vec4 v_tangent;

out vec4 o_color;

// A software renderer pays for every map, so a material with few is compiled without the others.
// MAPS is 0 for none, 1 for the base colour's alone, and 5 for all.
#ifndef MAPS
#define MAPS 5
#endif
#define READ(map, number) (number <= MAPS ? texture(map, v_uv) : vec4(1.0))

void main() {
    vec4 base = vec4(v_paint, u_alpha) * READ(u_base_map, 1);
    vec3 leaning = from_texel(READ(u_normal_map, 2).rgb);
    vec4 metal = READ(u_metal_map, 3);
    float occlusion = mix(1.0, READ(u_occlusion_map, 4).r, u_occlusion_strength);
    vec3 emitted = u_emissive * READ(u_emissive_map, 5).rgb;
    if (base.a < u_cutoff) discard;

#if MAPS > 1
    leaning.xy *= u_normal_scale;
    vec3 n = to_world(tangent_frame(v_normal, v_tangent), leaning);
#else
    vec3 n = unit(v_normal);
#endif
    Material m = Material(base.rgb, u_metallic * metal.b, u_roughness * metal.g, occlusion, emitted);
    o_color = vec4(shade(m, v_position, gl_FrontFacing ? n : -n).rgb, base.a);
}
