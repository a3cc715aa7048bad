#include "lighting/technique.glsl"
#include "lighting/pitfalls.glsl"

uniform vec3 u_eye;
uniform vec3 u_light;
uniform vec3 u_strengths; // ambient, diffuse and specular
uniform float u_shininess;
uniform bool u_scaled_normals;

vec3 unit(vec3 v) {
    return normalized(v);
}

// The three terms at one point, with the lamp and the strengths that the controls have set.
vec3 phong(vec3 position, vec3 normal) {
    vec3 n = u_scaled_normals ? raw_normal(normal) : unit_normal(normal);
    vec3 l = unit(u_light - position);
    vec3 v = unit(u_eye - position);
    return phong_terms(n, l, v, u_strengths, u_shininess);
}
