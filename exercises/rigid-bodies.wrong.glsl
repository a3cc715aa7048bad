// The mistake `one_side`, in place of `penetration`: a is taken to lie on the positive side of b.
vec3 penetration_from_one_side(vec3 a_centre, vec3 a_half, vec3 b_centre, vec3 b_half) {
    return a_half + b_half - (a_centre - b_centre);
}
