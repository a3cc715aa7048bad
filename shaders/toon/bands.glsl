// step(edge, x), with the jump spread over one pixel so that it does not look jagged.
float soft_step(float edge, float x) {
    return clamp(0.5 + (x - edge) / max(fwidth(x), 1e-6), 0.0, 1.0);
}

// Cuts the range 0 to 1 into equal bands: the first gives 0 and the last 1. With no bands, x stays.
float cut(float x, float bands) {
    float nearest_edge = clamp(round(x * bands), 1.0, max(bands - 1.0, 1.0));
    float band = nearest_edge - 1.0 + soft_step(nearest_edge, x * bands);
    return bands < 2.0 ? x : band / (bands - 1.0);
}
