// To see through a picture, replace each pixel under it with a weighted mean of the two colours.
// GL could blend this for us, but devices round differently. In whole numbers every byte is exact,
// so colours run from 0 to 255, and the opacity is a fraction: 600 of 1000, or 153 of 255.

// The weight of the source and that of the background, out of `whole`. What the one does not
// cover is left to the other.
ivec2 constant_weights(int opacity, int whole) {
    return ivec2(opacity, whole - opacity);
}

// The same for a source with an alpha in each pixel, out of 255 times `whole`. A premultiplied
// source has that alpha in its colour already. All that is left for the alpha to do is to make
// room in the background.
ivec2 per_pixel_weights(int opacity, int whole, int alpha) {
    return ivec2(opacity * 255, whole * 255 - opacity * alpha);
}

// Dividing whole numbers rounds down, so divide only once, and add half of the divisor first.
ivec4 weighted_mean(ivec4 source, ivec4 back, ivec2 weights, int whole) {
    return (source * weights.x + back * weights.y + whole / 2) / whole;
}
