// From the light that leaves a surface to the value in the framebuffer.

#include "gamma/technique.glsl"

uniform bool u_linear; // false left of the divider, where nothing is decoded or encoded
uniform float u_exposure;
uniform int u_tone;

vec3 tone_mapped(vec3 light) {
    return u_tone == 0 ? clipped(light) : u_tone == 1 ? reinhard(light) : filmic(light);
}

vec4 displayed(vec3 light) {
    vec3 shown = tone_mapped(exposed(light, u_exposure));
    return vec4(u_linear ? to_srgb(shown) : shown, 1.0);
}
