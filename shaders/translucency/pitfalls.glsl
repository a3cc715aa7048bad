// The mistake `swapped`, in place of `constant_weights`: the source gets the weight that was meant
// for the background.
ivec2 swapped_weights(int opacity, int whole) {
    return ivec2(whole - opacity, opacity);
}

// The mistake `truncate`, in place of `weighted_mean`: each term is rounded down by itself, so the
// sum can come out too dark.
ivec4 truncated_mean(ivec4 source, ivec4 back, ivec2 weights, int whole) {
    return source * weights.x / whole + back * weights.y / whole;
}
