// The places in the list of the corners of a strip's triangle i, counted from 0. Every second one
// swaps its first two corners, so that all are wound the same way.
ivec3 strip_triangle(int i) {
    return i % 2 == 0 ? ivec3(i, i + 1, i + 2) : ivec3(i + 1, i, i + 2);
}

// The same for a fan, whose triangles all begin with the first vertex.
ivec3 fan_triangle(int i) {
    return ivec3(0, i + 1, i + 2);
}
