uniform float power; // = 3 in 0.5..8
uniform vec3 tint;   // = #66ccff

// 0 where the surface faces the eye, 1 at its outline.
float rim(vec3 n, vec3 v, float power) {
    float edge = clamp(1.0 - dot(n, v), 0.0, 1.0);
    return pow(edge, power);
}

// The colour of one point of the model. s has its
// position, normal, view, light, color and uv.
vec3 shade(Surface s) {
    float lit = max(dot(s.normal, s.light), 0.0);
    vec3 light = mix(vec3(0.26, 0.24, 0.42), vec3(1.05), lit);
    vec3 bounce = reflect(-s.light, s.normal);
    float glint = pow(max(dot(bounce, s.view), 0.0), 50.0);
    vec3 glow = tint * rim(s.normal, s.view, power);
    return s.color * light + 0.6 * glint + glow;
}
