uniform float power; // = 3 in 0.5..8
uniform vec3 tint;   // = #66ccff

// The colour of one point of the model. s has its position,
// normal, view, light, color and uv.
vec3 shade(Surface s) {
    float diffuse = max(dot(s.normal, s.light), 0.0);
    float facing = dot(s.normal, s.view);
    float rim = pow(clamp(1.0 - facing, 0.0, 1.0), power);
    return s.color * (0.25 + 0.75 * diffuse) + tint * rim;
}
