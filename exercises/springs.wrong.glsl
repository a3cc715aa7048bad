// The mistake `with_the_stretch`, in place of `spring_force`: the minus sign is lost, so a stretched
// spring pushes its ends further apart.
vec3 force_with_the_stretch(vec3 a, vec3 b, float rest, float stiffness) {
    float stretch = length(a - b) - rest;
    return normalize(a - b) * (stiffness * stretch);
}

// The mistake `no_rest_length`, in place of `spring_force`: the whole length counts as stretch, so
// every spring tries to shrink to a point.
vec3 force_by_length(vec3 a, vec3 b, float rest, float stiffness) {
    float stretch = length(a - b);
    return normalize(a - b) * (-stiffness * stretch);
}
