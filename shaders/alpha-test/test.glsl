#include "alpha-test/technique.glsl"

uniform float u_threshold;

void alpha_test(float alpha) {
    discard_below(alpha, u_threshold);
}
