// The unit normal of a tree that stands at `foot` and stays upright, turning only about its trunk.
vec3 cylindrical_normal(vec3 foot, vec3 eye) {
    vec3 level = vec3(eye.x - foot.x, 0.0, eye.z - foot.z);
    // With the eye straight overhead, any level direction will do.
    return level == vec3(0.0) ? vec3(0.0, 0.0, 1.0) : normalize(level);
}

// Where a corner lies in the world. `size` is the width and the height, and `place` is the corner
// in shares of those from the foot. The columns of `axes` are right, up and the normal.
vec3 corner(vec3 foot, vec2 size, mat3 axes, vec2 place) {
    vec2 offset = place * size;
    return foot + axes[0] * offset.x + axes[1] * offset.y;
}
