// The light that leaves a matte surface is albedo / π times the light that arrives, times the
// cosine, summed over all directions. One random direction, divided by how likely it was, is right
// on average. `random` is two numbers from 0 to 1.

#include "light/display.glsl"

const float PI = 3.14159265;

// Turns a direction that is given about +z into one about the normal.
vec3 about(vec3 normal, vec3 local) {
    vec3 other = abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
    vec3 across = unit(cross(other, normal));
    return local.x * across + local.y * cross(normal, across) + local.z * normal;
}

// Slices of a ball of equal height have equal area, so an even height gives an even spread.
vec3 uniform_direction(vec2 random) {
    float radius = sqrt(1.0 - random.x * random.x), angle = 2.0 * PI * random.y;
    return vec3(radius * cos(angle), radius * sin(angle), random.x);
}

// A point spread evenly over the unit disc, and raised to the dome above it.
vec3 cosine_direction(vec2 random) {
    float radius = sqrt(random.x), angle = 2.0 * PI * random.y;
    return vec3(radius * cos(angle), radius * sin(angle), sqrt(1.0 - random.x));
}

// How thickly each of the two spreads its directions, for each unit of the dome's area.
float dome_density(float cosine, bool by_cosine) {
    return by_cosine ? cosine / PI : 1.0 / (2.0 * PI);
}

// What the light that arrives from one chosen direction is multiplied by.
vec3 bounce_weight(vec3 albedo, float cosine, float density) {
    if (cosine <= 0.0 || density <= 0.0) return vec3(0.0);
    return albedo / PI * cosine / density;
}

// A point spread evenly over a level, square lamp.
vec3 lamp_point(vec2 random, vec3 centre, float side) {
    return centre + side * vec3(random.x - 0.5, 0.0, random.y - 0.5);
}

// The density of the directions to such points. A lamp that is far, small or seen at a slant
// crowds them together. It shines straight down, so from above it has none.
float lamp_density(vec3 to_lamp, float side) {
    if (to_lamp.y <= 0.0) return 0.0;
    return dot(to_lamp, to_lamp) / (side * side * unit(to_lamp).y);
}

// The mean of `count` samples, from the last of them and the mean of the others.
vec3 averaged(vec3 mean, vec3 light, float count) {
    return mean + (light - mean) / count;
}
