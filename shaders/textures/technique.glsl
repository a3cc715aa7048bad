// Only the three corners were given a uv, and the GPU has interpolated this one between them.
// Wrapping and filtering both happen inside texture().
vec4 color_at(sampler2D picture, vec2 uv) {
    return texture(picture, uv);
}

// A product can only darken, so the second picture acts as dirt or shade on the first.
vec4 multiplied(vec4 first, vec4 second) {
    return first * second;
}

// A mix fades from the first picture, at 0, to the second, at 1.
vec4 mixed(vec4 first, vec4 second, float amount) {
    return mix(first, second, amount);
}
