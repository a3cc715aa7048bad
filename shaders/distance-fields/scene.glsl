// A ring, and a box joined to a ball. All three are centred on the plane z = 0.

#include "distance-fields/technique.glsl"
#include "distance-fields/pitfalls.glsl"

uniform vec2 u_ball;
uniform float u_size;
uniform float u_blend;
// A software renderer runs both sides of a branch on a uniform, so these are usually constants.
#ifdef SWITCHES
uniform int u_join;
uniform bool u_uncorrected;
#else
const int u_join = 3;
const bool u_uncorrected = false;
#endif

float joined(float a, float b) {
    if (u_join == 0) return min(a, b);     // union: in either
    if (u_join == 1) return max(a, b);     // intersection: in both
    if (u_join == 2) return max(a, -b);    // difference: in a, and not in b
    return smooth_union(a, b, u_blend);
}

// The distances to the ring, the box and the ball.
vec3 parts(vec3 p) {
    vec3 from_ring = p - vec3(-1.0, u_size, 0.0);
    return vec3(
        u_uncorrected ? stretched_ring(from_ring, u_size) : scaled_ring(from_ring, u_size),
        box(p - vec3(1.0, 0.5, 0.0), vec3(0.4)) - 0.1,
        sphere(p - vec3(u_ball, 0.0), 0.5));
}

float scene(vec3 p) {
    vec3 d = parts(p);
    return min(d.x, joined(d.y, d.z));
}

// The meeting of the box and the ball has some of the colour of each.
vec3 color_at(vec3 p) {
    vec3 d = parts(p);
    if (d.x < joined(d.y, d.z)) return vec3(0.24, 0.84, 0.77);
    float reach = u_join == 3 ? 0.5 * u_blend : 0.002;
    float lead = u_join == 1 ? d.z - d.y : u_join == 2 ? -d.z - d.y : d.y - d.z;
    float share = smoothstep(-reach, reach, lead);
    return mix(vec3(0.38, 0.62, 1.0), vec3(1.0, 0.48, 0.4), share);
}
