// Whether two rectangles overlap. Each is its left, top, right and bottom. Sharing an edge is not
// enough.
bool rectangles_touch(vec4 a, vec4 b) {
    vec2 size = min(a.zw, b.zw) - max(a.xy, b.xy);
    return size.x > 0.0 && size.y > 0.0;
}

// Circles touch if their centres are nearer than their two radii.
bool circles_touch(vec2 a, float a_radius, vec2 b, float b_radius) {
    float reach = a_radius + b_radius;
    return dot(a - b, a - b) < reach * reach;
}
