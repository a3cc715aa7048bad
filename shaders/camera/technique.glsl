// Every vertex goes through the view, and then through the projection. The GPU keeps what has x, y
// and z between -w and w, and divides it by w.
vec4 to_clip(mat4 projection, mat4 view, vec3 position) {
    return projection * (view * vec4(position, 1.0));
}
