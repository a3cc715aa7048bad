// A turn about the y axis, which takes +z towards +x. Each row of the code is a column.
mat4 rotation_y(float degrees) {
    float s = sin(radians(degrees));
    float c = cos(radians(degrees));
    return mat4(  c, 0.0,  -s, 0.0,
                0.0, 1.0, 0.0, 0.0,
                  s, 0.0,   c, 0.0,
                0.0, 0.0, 0.0, 1.0);
}

// The vector is a column on the right. Its w says how much of the translation it gets.
vec4 apply(mat4 m, vec4 v) {
    return m[0] * v.x + m[1] * v.y + m[2] * v.z + m[3] * v.w;
}
