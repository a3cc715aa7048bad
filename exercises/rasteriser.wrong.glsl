// The mistake `no_tie_rule`, in place of `is_inside`: a centre on a shared edge is inside both
// triangles.
bool is_inside_or_on(float e, bool top_left) {
    return e >= 0.0;
}

// The mistake `affine`, in place of `in_perspective`: the weights on the screen are used as they are.
vec3 on_the_screen(vec3 shares, vec3 w) {
    return shares;
}
