// The mistake `left_behind`, in place of `around_the_eye`: the sky stays over the origin, and the
// eye walks up to it.
mat4 around_the_origin(vec3 eye, float size) {
    mat4 model = mat4(size);
    model[3] = vec4(0.0, eye.y, 0.0, 1.0);
    return model;
}
