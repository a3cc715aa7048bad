// The mistake `raw_weights`, in place of `shares`: the weights are used as they were painted.
// Where they add up to more than 1, the vertex is thrown away from the origin.
vec4 as_painted(vec4 weights) {
    return weights;
}
