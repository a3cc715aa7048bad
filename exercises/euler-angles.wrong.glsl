// The mistake `no_radians`, in place of `rotation`: sin and cos are given degrees.
mat3 rotation_by_degrees(int axis, float degrees) {
    float s = sin(degrees);
    float c = cos(degrees);
    int next = (axis + 1) % 3;
    int last = (axis + 2) % 3;
    mat3 m = mat3(1.0);
    m[next][next] = c;
    m[next][last] = s;
    m[last][next] = -s;
    m[last][last] = c;
    return m;
}
