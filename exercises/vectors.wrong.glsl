// The mistake `dot_as_length`, in place of `part_along`: a is not normalised, so the shadow comes
// out |a| times too long.
vec3 part_by_raw_dot(vec3 v, vec3 a) {
    float shadow = dot(v, a);
    return shadow * normalize(a);
}

// The mistake `middle_sign`, in place of `cross_product`: the two terms of y have changed places.
vec3 cross_with_y_flipped(vec3 a, vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.x * b.z - a.z * b.x, a.x * b.y - a.y * b.x);
}
