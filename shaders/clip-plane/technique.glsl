// A plane is four numbers, and d = Ax + By + Cz + D is 0 on it. On the side that the normal
// (A, B, C) points to, d is positive. It is the true distance if that normal has length 1.
float plane_distance(vec4 plane, vec3 point) {
    return dot(plane, vec4(point, 1.0));
}

// The plane is given in the world, so the vertex must be taken there first. Since d is linear,
// blending it across a triangle gives every fragment its exact value.
float vertex_distance(vec4 plane, mat4 model, vec3 vertex) {
    return plane_distance(plane, (model * vec4(vertex, 1.0)).xyz);
}

// The fragment shader discards these, and so the cut runs through the middle of triangles.
bool is_cut_away(float d) {
    return d < 0.0;
}
