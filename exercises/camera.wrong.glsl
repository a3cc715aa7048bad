// The mistake `unturned_eye`, in place of `look_at`: the eye's position is taken away along the
// world's axes, and not along the camera's.
mat4 look_at_with_raw_eye(vec3 eye, vec3 target, vec3 up) {
    vec3 z = normalize(eye - target);
    vec3 x = normalize(cross(up, z));
    vec3 y = cross(z, x);
    mat3 turn = transpose(mat3(x, y, z));
    mat4 view = mat4(turn);
    view[3] = vec4(-eye, 1.0);
    return view;
}
