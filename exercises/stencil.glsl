// The stencil test. `func` is 0 NEVER, 1 LESS, 2 EQUAL, 3 LEQUAL, 4 GREATER, 5 NOTEQUAL, 6 GEQUAL or
// 7 ALWAYS. The reference stands on the left, and only the bits of the mask count on either side.
bool stencil_passes(int func, int reference, int mask, int stored) {
    int left = reference & mask;
    int right = stored & mask;
    if (func == 1) return left < right;
    if (func == 2) return left == right;
    if (func == 3) return left <= right;
    if (func == 4) return left > right;
    if (func == 5) return left != right;
    if (func == 6) return left >= right;
    return func == 7;
}

// The image of a point in the water, whose surface is at y = 0.
vec3 mirror(vec3 point) {
    return vec3(point.x, -point.y, point.z);
}
