// The mistake `not_normalised`, in place of `normalised`: the picture is multiplied by the total of
// the weights.
vec3 sum_as_it_is(vec3 sum, float total) {
    return sum;
}

// The mistake `clamp_first`, in place of `pack_light`: the scene goes into an ordinary texture, where
// a lamp is no brighter than a white wall.
vec4 clamp_light(vec3 light) {
    return vec4(sqrt(clamp(light, 0.0, 1.0)), 1.0);
}
