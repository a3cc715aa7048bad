uniform sampler2D u_depth;
uniform vec4 u_projection; // the four terms of the projection that act on z and w

// How far in front of the eye a stored depth lies.
float eye_distance(float depth) {
    float ndc = 2.0 * depth - 1.0;
    return (u_projection.y - ndc * u_projection.w) / (u_projection.x - ndc * u_projection.z);
}
