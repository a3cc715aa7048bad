// A plain texture() works all of this out by itself.

// How many texels lie between this pixel and its neighbours? The longer of the two steps counts, so
// that neither direction shimmers.
float texels_per_pixel(vec2 across, vec2 down) {
    return max(length(across), length(down));
}

// Each level halves the picture, so the one at which a pixel covers one texel is a logarithm.
float level_of_detail(float rho, float bias) {
    return log2(max(rho, 1e-6)) + bias;
}

// The MIN filter decides what becomes of lambda: no level, the nearest, or a mix of two.
vec4 mipmapped(sampler2D picture, vec2 uv, float bias) {
    vec2 texel = uv * vec2(textureSize(picture, 0));
    float rho = texels_per_pixel(dFdx(texel), dFdy(texel));
    float lambda = level_of_detail(rho, bias);
    return textureLod(picture, uv, lambda);
}
