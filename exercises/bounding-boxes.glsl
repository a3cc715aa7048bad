// The least and the greatest place that a box covers along the unit vector `axis`. The box reaches
// `half_size[i]` each way from its centre along its own axis `axes[i]`.
vec2 shadow(vec3 centre, vec3 half_size, mat3 axes, vec3 axis) {
    float reach = 0.0;
    for (int i = 0; i < 3; i++) reach += half_size[i] * abs(dot(axes[i], axis));
    return vec2(dot(centre, axis) - reach, dot(centre, axis) + reach);
}

// The part that two shadows share, each from x to y. Where they share nothing it is inside out, and
// is the gap.
vec2 shared_part(vec2 a, vec2 b) {
    return vec2(max(a.x, b.x), min(a.y, b.y));
}
