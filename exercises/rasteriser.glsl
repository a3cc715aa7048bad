// One step of Bresenham's line: 1 to step across or 0 not to, and the new error.
ivec2 line_step(int error, int run, int rise) {
    int grown = error + 2 * rise;
    return grown > run ? ivec2(1, grown - 2 * run) : ivec2(0, grown);
}

// The left, top, right and bottom of the smallest box of whole pixels that holds the triangle.
vec4 bounds(vec2 a, vec2 b, vec2 c) {
    return vec4(floor(min(a, min(b, c))), ceil(max(a, max(b, c))));
}

// Twice the area of the triangle a, b, p: positive if p is on your right as you walk from a to b.
float edge(vec2 a, vec2 b, vec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

// Going clockwise with y down, a left edge climbs, and a top edge runs level to the right.
bool is_top_left(vec2 a, vec2 b) {
    return b.y < a.y || (b.y == a.y && b.x > a.x);
}

// Whether a centre with the edge function e is on the triangle's side of that edge.
bool is_inside(float e, bool top_left) {
    return e > 0.0 || (e == 0.0 && top_left);
}

// The corners' weights on the screen, from the edge functions opposite them.
vec3 weights(vec3 edges) {
    return edges / (edges.x + edges.y + edges.z);
}

// The value at a pixel, from the values at the corners.
vec3 interpolate(vec3 shares, vec3 a, vec3 b, vec3 c) {
    return a * shares.x + b * shares.y + c * shares.z;
}

// The weights on the surface, from those on the screen and the corners' distances.
vec3 in_perspective(vec3 shares, vec3 w) {
    vec3 near = shares / w;
    return near / (near.x + near.y + near.z);
}
