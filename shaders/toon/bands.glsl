#include "toon/technique.glsl"

// Only a fragment shader can ask how much a number changes across a pixel, so that is done here.

float soft_step(float edge, float x) {
    return blurred_step(edge, x, fwidth(x));
}

float cut(float x, float bands) {
    return banded(x, bands, fwidth(x * bands));
}
