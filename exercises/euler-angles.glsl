// A turn about x, y or z, which are axes 0, 1 and 2. It takes the next axis towards the last.
mat3 rotation(int axis, float degrees) {
    float s = sin(radians(degrees));
    float c = cos(radians(degrees));
    int next = (axis + 1) % 3;
    int last = (axis + 2) % 3;
    mat3 m = mat3(1.0);
    m[next][next] = c;
    m[next][last] = s;
    m[last][next] = -s;
    m[last][last] = c;
    return m;
}

// The same pose, reached over the pole. `axes` are those of the outer, middle and inner rings, and
// `angles` are the degrees about x, y and z. Each angle is above −180 and at most 180.
vec3 other_solution(ivec3 axes, vec3 angles) {
    vec3 other = angles + 180.0;
    other[axes.y] = 180.0 - angles[axes.y];
    return other - 360.0 * vec3(greaterThan(other, vec3(180.0)));
}
