// The mistake `signed_reach`, in place of `shadow`: an axis that points backwards takes away from
// the reach.
vec2 shadow_without_abs(vec3 centre, vec3 half_size, mat3 axes, vec3 axis) {
    float reach = 0.0;
    for (int i = 0; i < 3; i++) reach += half_size[i] * dot(axes[i], axis);
    return vec2(dot(centre, axis) - reach, dot(centre, axis) + reach);
}

// The mistake `compare_maxima`, in place of `shared_part`: it takes the shadow that ends first to be
// the one that starts first, which is false when one holds the other.
vec2 shared_by_maxima(vec2 a, vec2 b) {
    return a.y < b.y ? vec2(b.x, a.y) : vec2(a.x, b.y);
}
