// One matrix does the work of all three. The one on the right acts first.
mat4 mvp(mat4 model, mat4 view, mat4 projection) {
    return projection * view * model;
}
