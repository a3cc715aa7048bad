// How much of a surface's own colour is left at distance d: 1 is all of it, 0 is none.
float linear_fog(float d, float start, float end) {
    return clamp((end - d) / (end - start), 0.0, 1.0);
}

// The same ramp with its two corners rounded, so that no line shows where the fog begins.
float smooth_fog(float d, float start, float end) {
    return 1.0 - smoothstep(start, end, d);
}

// Real fog takes the same share of what is left with every step, and so never quite ends.
float exponential_fog(float d, float density) {
    return exp(-density * d);
}

// Measured anew for every fragment, from its own place on the surface.
float fog_distance(vec3 eye, vec3 position) {
    return distance(eye, position);
}

vec3 fogged(vec3 lit, vec3 fog, float f) {
    return lit * f + fog * (1.0 - f);
}
