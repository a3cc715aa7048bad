// The mistake `trust_multisampling`, in place of `stripes`: they are left for multisampling to
// smooth, but that runs the shader only once for a pixel.
float unfiltered_stripes(float x, float frequency) {
    return wave(x, frequency);
}
