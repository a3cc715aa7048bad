// Catmull-Clark: the mean of an edge's two ends, and of the face points on its two sides.
vec3 edge_point(vec3 a, vec3 b, vec3 left, vec3 right) {
    return (a + b + left + right) / 4.0;
}

// Catmull-Clark: where an old vertex with `n` edges goes. `faces` is the mean of the face points
// round it, and `middles` is the mean of the midpoints of its edges.
vec3 vertex_point(vec3 old, vec3 faces, vec3 middles, float n) {
    return (faces + 2.0 * middles + (n - 3.0) * old) / n;
}

// Loop: `left` and `right` are the far corners of the triangles on the edge's two sides.
vec3 loop_edge_point(vec3 a, vec3 b, vec3 left, vec3 right) {
    return (3.0 * (a + b) + left + right) / 8.0;
}
