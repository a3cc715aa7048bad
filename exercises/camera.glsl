// The projection of a volume whose first four sides are measured on the near plane. It puts the
// distance ahead, −z, into w. Each row of the code is a column.
mat4 frustum(float l, float r, float b, float t, float n, float f) {
    return mat4(2.0 * n / (r - l), 0.0, 0.0, 0.0,
                0.0, 2.0 * n / (t - b), 0.0, 0.0,
                (r + l) / (r - l), (t + b) / (t - b), -(f + n) / (f - n), -1.0,
                0.0, 0.0, -2.0 * f * n / (f - n), 0.0);
}

// The view, which moves the world until the eye is at the origin, looking down −z. `up` is not
// along the line of sight.
mat4 look_at(vec3 eye, vec3 target, vec3 up) {
    vec3 z = normalize(eye - target);
    vec3 x = normalize(cross(up, z));
    vec3 y = cross(z, x);
    mat3 turn = transpose(mat3(x, y, z));
    mat4 view = mat4(turn);
    view[3] = vec4(turn * -eye, 1.0);
    return view;
}
