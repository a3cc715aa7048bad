// What a ray meets first: the floor, a ball, or a triangle of the model.

#include "ray-tracing/technique.glsl"

const int SKY = -1, MIRROR = 0, GLASS = 1, BUBBLE = 2, MATTE = 3, FLOOR = 4, MODEL = 5;
// Even a model whose triangles all overlap must not hold up the GPU.
const int MOST_TESTS = 1500;

// A centre and a radius for each, from MIRROR to MATTE.
uniform vec4 u_balls[4];
// Two texels for each box, and three for each triangle.
uniform sampler2D u_nodes;
uniform sampler2D u_corners;
uniform sampler2D u_normals;
uniform sampler2D u_paints;
uniform int u_node_count;

struct Hit {
    float t;
    int thing;
    int triangle;
    vec2 uv;
    int tests;
};

vec4 entry(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 4095, index >> 12), 0);
}

// The boxes are listed parent first. In w, `low` has the box that follows all of its descendants.
// A leaf has minus its number of triangles there, and the first of them in `high`.
void search_model(vec3 origin, vec3 direction, inout Hit hit) {
    vec3 per_unit = 1.0 / mix(direction, vec3(1e-9), equal(direction, vec3(0.0)));
    int node = 0;
    while (node < u_node_count && hit.tests < MOST_TESTS) {
        vec4 low = entry(u_nodes, 2 * node), high = entry(u_nodes, 2 * node + 1);
        bool enters = hit_box(origin, per_unit, low.xyz, high.xyz, hit.t);
        int count = enters ? int(max(-low.w, 0.0)) : 0;
        for (int i = int(high.w); i < int(high.w) + count; i++) {
            vec3 a = entry(u_corners, 3 * i).xyz, b = entry(u_corners, 3 * i + 1).xyz;
            vec3 tuv = hit_triangle(origin, direction, a, b, entry(u_corners, 3 * i + 2).xyz);
            if (tuv.x < hit.t) hit = Hit(tuv.x, MODEL, i, tuv.yz, hit.tests);
        }
        hit.tests += 1 + count;
        node = enters || low.w < 0.0 ? node + 1 : int(low.w);
    }
}

Hit nearest(vec3 origin, vec3 direction, bool sees_glass) {
    Hit hit = Hit(FAR, SKY, 0, vec2(0.0), 0);
    if (origin.y * direction.y < 0.0) hit.t = min(-origin.y / direction.y, FAR);
    if (hit.t < FAR) hit.thing = FLOOR;
    for (int ball = MIRROR; ball <= MATTE; ball++) {
        float t = hit_sphere(origin, direction, u_balls[ball].xyz, u_balls[ball].w);
        if (t < hit.t && (sees_glass || ball == MIRROR || ball == MATTE)) {
            hit.t = t;
            hit.thing = ball;
        }
    }
    search_model(origin, direction, hit);
    return hit;
}

vec3 blend_corners(sampler2D table, Hit hit) {
    return entry(table, 3 * hit.triangle).rgb * (1.0 - hit.uv.x - hit.uv.y)
        + entry(table, 3 * hit.triangle + 1).rgb * hit.uv.x
        + entry(table, 3 * hit.triangle + 2).rgb * hit.uv.y;
}

// It points out of the material, and so into the bubble.
vec3 normal_at(Hit hit, vec3 point) {
    if (hit.thing == FLOOR) return vec3(0.0, 1.0, 0.0);
    if (hit.thing == MODEL) return unit(2.0 * blend_corners(u_normals, hit) - 1.0);
    return unit(point - u_balls[hit.thing].xyz) * (hit.thing == BUBBLE ? -1.0 : 1.0);
}

vec3 paint_at(Hit hit, vec3 point) {
    if (hit.thing == MODEL) return blend_corners(u_paints, hit);
    if (hit.thing == MATTE) return vec3(0.85, 0.12, 0.07);
    if (hit.thing < MATTE) return vec3(0.3, 0.34, 0.42);
    float chequer = mod(floor(point.x * 1.25 + 0.5) + floor(point.z * 1.25), 2.0);
    float clarity = 1.0 - smoothstep(4.0, 13.0, length(point));
    return mix(vec3(0.025, 0.09, 0.16), vec3(0.62, 0.57, 0.47), mix(0.4, chequer, clarity));
}

vec3 sky(vec3 direction) {
    float haze = exp2(-7.0 * max(direction.y, 0.0));
    return mix(vec3(0.07, 0.19, 0.5), vec3(0.72, 0.55, 0.42), haze);
}
