// The GPU culls only for the camera that is drawing. The view from the side shows what another
// camera culls, so it reaches the same verdict by hand.

// An eye sees the side of a triangle whose normal points towards it.
bool faces_eye(vec3 normal, vec3 position, vec3 eye) {
    return dot(normal, eye - position) > 0.0;
}

// Either side may be dropped, or both, or neither.
bool is_culled(bool front, bool cull_front, bool cull_back) {
    return front ? cull_front : cull_back;
}
