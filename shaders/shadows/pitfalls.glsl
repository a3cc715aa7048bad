// The mistake `no_bias`, in place of `biased`: half of each texel's patch is deeper than the texel
// says, and so the surface shadows itself in stripes.
float unbiased(float depth, float cosine, float bias) {
    return depth;
}

// The mistake `huge_bias`, in place of `biased`: one number, large enough for the worst slant, lets
// light in under everything.
float overbiased(float depth, float cosine, float bias) {
    return depth - 0.05;
}

// The mistake `dark_outside`, in place of `within_map`: a point outside the map is compared with
// whatever texel lies at its edge.
float anywhere(vec3 at, float lit) {
    return lit;
}
