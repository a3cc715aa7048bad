uniform float u_threshold;

// A discarded fragment goes no further: it writes no colour, no depth and no stencil.
void alpha_test(float alpha) {
    if (alpha < u_threshold) discard;
}
