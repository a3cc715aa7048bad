// The two colours that the controls have set, and their mixtures. All are stored values.

#include "gamma/technique.glsl"
#include "gamma/pitfalls.glsl"

uniform vec3 u_hsv;
uniform vec4 u_second;
uniform bool u_mix_encoded;

vec3 mixture(float t) {
    vec3 a = from_hsv(u_hsv.x, u_hsv.y, u_hsv.z);
    return u_mix_encoded ? mix_stored_values(a, u_second.rgb, t) : mix_colors(a, u_second.rgb, t);
}
