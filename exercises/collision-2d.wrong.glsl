// The mistake `either_axis`, in place of `rectangles_touch`: an overlap on one axis is enough.
bool overlap_on_either_axis(vec4 a, vec4 b) {
    vec2 size = min(a.zw, b.zw) - max(a.xy, b.xy);
    return size.x > 0.0 || size.y > 0.0;
}

// The mistake `half_squared`, in place of `circles_touch`: only one side of the test is squared.
bool square_against_length(vec2 a, float a_radius, vec2 b, float b_radius) {
    float reach = a_radius + b_radius;
    return dot(a - b, a - b) < reach;
}
