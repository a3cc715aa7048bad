#version 300 es
precision highp float;
precision highp int;

// Rasterises a few triangles into the samples of one pixel, as a GPU does. A GPU's own samples
// cannot be read, moved or stepped through, and these can.

#include "anti-aliasing/technique.glsl"
#include "anti-aliasing/pitfalls.glsl"

const int TRIANGLES = 9;

uniform vec2 u_a[TRIANGLES]; // the corners, in pixels, from the back to the front
uniform vec2 u_b[TRIANGLES];
uniform vec2 u_c[TRIANGLES];
uniform vec4 u_paint[TRIANGLES];
uniform vec4 u_sky;
uniform vec4 u_stripe;
uniform int u_striped;  // which triangle has stripes
uniform vec2 u_across;  // the unit vector across them
uniform float u_frequency;
uniform bool u_turned;
uniform bool u_trust_multisampling;

out vec4 o_color;

// The work of an ordinary fragment shader: the colour of triangle t at a point.
vec4 shade(int t, vec2 p) {
    if (t != u_striped) return u_paint[t];
    float x = dot(p - u_a[t], u_across);
    float share = u_trust_multisampling ? unfiltered_stripes(x, u_frequency) : stripes(x, u_frequency);
    return mix(u_paint[t], u_stripe, share);
}

vec4 one_sample(vec2 p) {
    vec4 color = u_sky;
    for (int t = 0; t < TRIANGLES; t++) {
        if (covers(u_a[t], u_b[t], u_c[t], p)) color = shade(t, p);
    }
    return color;
}

vec4 supersampled(vec2 centre) {
    mat4 samples;
    for (int i = 0; i < 4; i++) {
        samples[i] = one_sample(centre + sample_offset(i, u_turned));
    }
    return resolve(samples);
}

vec4 multisampled(vec2 centre) {
    mat4 samples = mat4(u_sky, u_sky, u_sky, u_sky);
    for (int t = 0; t < TRIANGLES; t++) {
        vec4 mask = coverage(u_a[t], u_b[t], u_c[t], centre, u_turned);
        if (mask == vec4(0.0)) continue;
        vec4 color = shade(t, centre);
        for (int i = 0; i < 4; i++) {
            if (mask[i] == 1.0) samples[i] = color;
        }
    }
    return resolve(samples);
}

void main() {
#if defined(SUPERSAMPLE)
    o_color = supersampled(gl_FragCoord.xy);
#elif defined(MULTISAMPLE)
    o_color = multisampled(gl_FragCoord.xy);
#else
    o_color = one_sample(gl_FragCoord.xy);
#endif
}
