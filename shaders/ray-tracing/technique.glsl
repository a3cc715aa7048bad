// A ray is the points origin + t · direction, for t above 0. Directions have length 1.

#include "light/display.glsl"

// The distance to what a ray misses.
const float FAR = 10000.0;

// `right` and `up` lead from the middle of the picture to the places (1, 0) and (0, 1).
vec3 pixel_ray(vec2 place, vec3 forward, vec3 right, vec3 up) {
    return unit(forward + place.x * right + place.y * up);
}

// The ray comes closest to the centre at t = along, and crosses the surface to either side of that.
float hit_sphere(vec3 origin, vec3 direction, vec3 centre, float radius) {
    float along = dot(centre - origin, direction);
    vec3 miss = origin + along * direction - centre;
    float square = radius * radius - dot(miss, miss);
    if (square < 0.0) return FAR;
    float half_chord = sqrt(square);
    if (along - half_chord > 0.0) return along - half_chord;
    return along + half_chord > 0.0 ? along + half_chord : FAR;
}

// Solves origin + t · direction = a + u · (b - a) + v · (c - a), and gives t, u and v.
vec3 hit_triangle(vec3 origin, vec3 direction, vec3 a, vec3 b, vec3 c) {
    vec3 p = cross(direction, c - a);
    vec3 q = cross(origin - a, b - a);
    float volume = dot(b - a, p);
    if (volume == 0.0) return vec3(FAR);
    vec3 tuv = vec3(dot(c - a, q), dot(origin - a, p), dot(direction, q)) / volume;
    return tuv.x > 0.0 && tuv.y >= 0.0 && tuv.z >= 0.0 && tuv.y + tuv.z <= 1.0 ? tuv : vec3(FAR);
}

// Whether a ray is between all three pairs of sides at once, before it has gone as far as `limit`.
// `per_unit` is 1 / direction.
bool hit_box(vec3 origin, vec3 per_unit, vec3 low, vec3 high, float limit) {
    vec3 enters = min((low - origin) * per_unit, (high - origin) * per_unit);
    vec3 leaves = max((low - origin) * per_unit, (high - origin) * per_unit);
    float first = max(max(enters.x, enters.y), max(enters.z, 0.0));
    return first <= min(min(leaves.x, leaves.y), min(leaves.z, limit));
}

// `blocker` is how far a ray from the point towards the lamp gets.
float lamplight(vec3 normal, vec3 to_lamp, float blocker) {
    if (blocker < length(to_lamp)) return 0.0;
    return max(dot(normal, unit(to_lamp)), 0.0) / dot(to_lamp, to_lamp);
}

// Where a new ray starts: just off the surface, on the side to which it goes.
vec3 lifted(vec3 point, vec3 normal, vec3 direction) {
    return point + normal * (dot(direction, normal) > 0.0 ? 0.001 : -0.001);
}

vec3 mirrored(vec3 direction, vec3 normal) {
    return direction - 2.0 * dot(direction, normal) * normal;
}

// The normal faces the ray, and `eta` is the index that it leaves over the index that it enters.
// The part along the surface is a sine, and so is multiplied by eta. Zero if no ray gets through.
vec3 refracted(vec3 direction, vec3 normal, float eta) {
    vec3 along = eta * (direction - dot(direction, normal) * normal);
    float square = 1.0 - dot(along, along);
    return square < 0.0 ? vec3(0.0) : along - sqrt(square) * normal;
}

// The share that glass mirrors, by Schlick's formula, which takes the cosine on the air's side.
float reflectance(float cosine, float eta) {
    float square = 1.0 - eta * eta * (1.0 - cosine * cosine);
    if (square < 0.0) return 1.0;
    float head_on = (1.0 - eta) / (1.0 + eta);
    float slant = 1.0 - min(cosine, sqrt(square));
    return mix(head_on * head_on, 1.0, slant * slant * slant * slant * slant);
}
