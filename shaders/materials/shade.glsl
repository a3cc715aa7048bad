// One lamp and the surroundings, on one material.

precision highp sampler2D;
precision highp samplerCube;

#include "materials/technique.glsl"
#include "materials/pitfalls.glsl"
#include "light/display.glsl"

uniform vec3 u_eye;
uniform vec3 u_to_light;
uniform float u_intensity;
uniform samplerCube u_surroundings;
uniform samplerCube u_around; // their last level alone, which takes half the reads
uniform sampler2D u_table;
uniform float u_ambient;
uniform float u_brightness;
// A software renderer runs both sides of a branch on a uniform, so these are usually constants.
#ifdef SWITCHES
uniform int u_term; // 0 everything, 1 diffuse, 2 specular, 3 D, 4 G, 5 F
uniform bool u_not_squared;
uniform bool u_painted_metal;
#else
const int u_term = 0;
const bool u_not_squared = false;
const bool u_painted_metal = false;
#endif

struct Material {
    vec3 base;
    float metallic;
    float roughness;
    float occlusion;
    vec3 emitted;
};

vec3 ambient(vec3 n, vec3 v, float alpha, vec3 f0, vec3 paint) {
    vec3 mirrored = textureLod(u_surroundings, reflect(-v, n), level_for(alpha)).rgb;
    vec3 around = textureLod(u_around, n, 0.0).rgb;
    vec2 table = textureLod(u_table, vec2(dot(n, v), sqrt(alpha)), 0.0).rg;
    return from_surroundings(mirrored * float(u_term != 1), around, table, f0, paint);
}

vec4 shade(Material m, vec3 position, vec3 n) {
    // A perfect mirror would make D infinite.
    float roughness = clamp(m.roughness, 0.05, 1.0);
    float alpha = u_not_squared ? alpha_as_it_is(roughness) : alpha_of(roughness);
    vec3 paint = u_painted_metal ? paint_on_everything(m.base, m.metallic) : paint_of(m.base, m.metallic);
    vec3 f0 = head_on(m.base, m.metallic);
    if (u_term == 2) paint = vec3(0.0);

    vec3 l = u_to_light;
    vec3 v = unit(u_eye - position);
    vec3 h = unit(l + v);
    float n_dot_l = max(dot(n, l), 1e-4);
    float n_dot_v = max(dot(n, v), 1e-4);
    float d = distribution(clamp(dot(n, h), 0.0, 1.0), alpha);
    float g = geometry(n_dot_l, n_dot_v, alpha);
    vec3 f = fresnel(f0, dot(v, h));
    vec3 brdf = diffuse(paint, f) + specular(d, g, f, n_dot_l, n_dot_v) * float(u_term != 1);
    vec3 light = brdf * u_intensity * max(dot(n, l), 0.0);
    light += u_ambient * m.occlusion * ambient(n, v, alpha, f0, paint);

    // Where a smooth ball mirrors something to the eye, h is n. So F is shown for that.
    vec3 term = u_term == 3 ? vec3(d / (1.0 + d)) : u_term == 4 ? vec3(g) : fresnel(f0, n_dot_v);
    if (u_term > 2) return vec4(to_srgb(term), 1.0);
    return displayed(u_brightness * (light + m.emitted));
}
