// The image of a point in the floor, which is the plane y = 0.
vec3 mirror(vec3 point) {
    return vec3(point.x, -point.y, point.z);
}

// How much of the floor's own colour is laid over the image: none at a polish of 1, and all at 0.
float floor_opacity(float polish) {
    return 1.0 - polish;
}
