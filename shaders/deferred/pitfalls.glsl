// The mistake `raw_normals`, in place of `store_normal`: a texel cannot be negative, so every
// negative number is stored as 0.
vec3 store_as_it_is(vec3 n) {
    return n;
}

// The mistake `raw_normals`, in place of `load_normal`: what was lost does not come back.
vec3 load_as_it_is(vec3 texel) {
    return texel;
}
