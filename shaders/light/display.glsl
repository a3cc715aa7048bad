// The end of every shader that works in light: a tone curve, and then sRGB.

#include "gamma/technique.glsl"

// Unlike normalize(), this is defined for the zero vector.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

vec4 displayed(vec3 light) {
    return vec4(to_srgb(filmic(light)), 1.0);
}
