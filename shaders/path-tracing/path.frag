#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// One path from a pixel. SAMPLING is 0 for uniform directions, 1 for the cosine, and 2 for the
// cosine with a ray to the lamp at each bounce.

#include "draw/refinement.glsl"
#include "path-tracing/technique.glsl"
#include "path-tracing/pitfalls.glsl"
#include "path-tracing/room.glsl"

const bool BY_COSINE = SAMPLING > 0, ASKS_LAMP = SAMPLING == 2;

uniform vec3 u_origin;
uniform vec3 u_forward;
uniform vec3 u_right;
uniform vec3 u_up;
uniform int u_seed;
uniform int u_bounces;
uniform bool u_no_density;
uniform bool u_after_gamma;

// PCG's hash. Whole numbers give the same result on every GPU.
uint hash(uint number) {
    uint state = number * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28) + 4u)) ^ state) * 277803737u;
    return (word >> 22) ^ word;
}

vec2 two_random(inout uint seed) {
    seed += 2654435769u;
    uint bits = hash(seed);
    return (vec2(bits >> 16, bits & 65535u) + 0.5) / 65536.0;
}

vec3 weight(vec3 albedo, float cosine, float density) {
    return u_no_density
        ? undivided_weight(albedo, cosine, density) : bounce_weight(albedo, cosine, density);
}

vec3 straight_from_lamp(vec3 point, Surface surface, vec2 random) {
    vec3 to_lamp = lamp_point(random, LAMP, u_lamp_side) - point, way = unit(to_lamp);
    if (hit_furniture(point, way).w < length(to_lamp)) return vec3(0.0);
    float density = lamp_density(to_lamp, u_lamp_side);
    return u_lamp_light * weight(surface.albedo, dot(surface.normal, way), density);
}

vec3 follow_path(vec3 origin, vec3 direction, uint seed) {
    vec3 light = vec3(0.0), carried = vec3(1.0);
    for (int bounce = 0; bounce <= u_bounces; bounce++) {
        Surface surface = surface_along(origin, direction);
        if (!ASKS_LAMP || bounce == 0) light += carried * surface.glow;
        if (bounce == u_bounces || surface.albedo == vec3(0.0)) break;

        origin = lifted(origin + surface.t * direction, surface.normal, surface.normal);
        if (ASKS_LAMP) light += carried * straight_from_lamp(origin, surface, two_random(seed));
        vec2 random = two_random(seed);
        vec3 local = BY_COSINE ? cosine_direction(random) : uniform_direction(random);
        carried *= weight(surface.albedo, local.z, dome_density(local.z, BY_COSINE));
        direction = about(surface.normal, local);
        if (ASKS_LAMP && bounce + 1 == u_bounces) break;
    }
    return light;
}

void main() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    uint seed = hash(hash(hash(uint(u_seed)) + pixel.x + 65536u * pixel.y) + uint(u_sample));
    vec3 direction = pixel_ray(place_at(two_random(seed)), u_forward, u_right, u_up);
    // The picture is square, and just spans the open side.
    vec3 opening = u_origin + direction * (1.0 - u_origin.z) * reciprocal(direction).z;
    vec3 light = follow_path(opening, direction, seed);

    float count = float(u_sample + 1);
    vec3 mean = u_after_gamma
        ? averaged_after_gamma(mean_so_far(), light, count) : averaged(mean_so_far(), light, count);
    keep(mean);
    o_color = displayed(mean);
}
