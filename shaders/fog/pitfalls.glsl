// The mistake `per_vertex`, in place of `fog_distance`: the vertex shader measures to each corner
// of a triangle, and the factors found there are blended across it. That is right at the corners,
// and a guess in between.
float corner_distance(vec3 eye, vec3 corner) {
    return distance(eye, corner);
}
