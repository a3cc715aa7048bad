// The mistake `uncorrected`, in place of `scaled_ring`: the surface is in the right place, but a
// shrunken ring seems further away than it is, so rays step right over it.
float stretched_ring(vec3 p, float size) {
    return ring(p / size);
}

// The mistake `few_steps`, in place of `march`: a ray that passes close to a surface uses up its
// steps there, and counts as a miss.
float march_briefly(vec3 origin, vec3 direction, float far, out int steps) {
    float t = 0.0;
    for (steps = 0; steps < 10 && t < far; steps++) {
        float d = scene(origin + t * direction);
        if (d < CLOSE_ENOUGH) return t;
        t += d;
    }
    return far;
}
