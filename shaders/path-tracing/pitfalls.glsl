// The mistake `no_density`, in place of `bounce_weight`: a sample stands for all the directions
// that were not chosen, and without the division it counts for the wrong amount.
vec3 undivided_weight(vec3 albedo, float cosine, float density) {
    if (cosine <= 0.0 || density <= 0.0) return vec3(0.0);
    return albedo / PI * cosine;
}

// The mistake `after_gamma`, in place of `averaged`: this is the mean of finished pictures, in
// which a rare, bright sample has lost most of its light.
vec3 averaged_after_gamma(vec3 mean, vec3 light, float count) {
    vec3 stored = to_srgb(mean);
    return to_linear(stored + (to_srgb(min(light, 1.0)) - stored) / count);
}
