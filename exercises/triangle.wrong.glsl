// The mistake `as_named`, in place of `mvp`: the matrices are multiplied in the order of the name,
// so the projection acts first.
mat4 mvp_from_the_left(mat4 model, mat4 view, mat4 projection) {
    return model * view * projection;
}
