// The mistake `as_printed`, in place of `rotation_y`: the cells are typed row by row, as they are
// printed, but GLSL takes them column by column. So it turns the other way.
mat4 rotation_y_by_rows(float degrees) {
    float s = sin(radians(degrees));
    float c = cos(radians(degrees));
    return mat4(  c, 0.0,   s, 0.0,
                0.0, 1.0, 0.0, 0.0,
                 -s, 0.0,   c, 0.0,
                0.0, 0.0, 0.0, 1.0);
}

// The mistake `row_vectors`, in place of `apply`: the vector is a row on the left of a matrix that
// was made for columns. It meets the transpose.
vec4 apply_to_row(mat4 m, vec4 v) {
    return v * m;
}
