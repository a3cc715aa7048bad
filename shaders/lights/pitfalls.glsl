// The mistake `no_falloff`, in place of `falloff`: a lamp is as bright across the bay as it is an
// arm's length away.
float same_at_any_distance(float d) {
    return 1.0;
}

// The mistake `short_half`, in place of `half_vector`: the average of two unit vectors points the
// right way but is too short, and the power turns a little too short into nothing.
vec3 average_vector(vec3 l, vec3 v) {
    return (l + v) / 2.0;
}
