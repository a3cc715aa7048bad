#include "gamma/technique.glsl"

// The mistake `mix_encoded`, in place of `mix_colors`: the stored values are mixed as if they were
// light, so the mixture is too dark.
vec3 mix_stored_values(vec3 a, vec3 b, float t) {
    return mix(a, b, t);
}

// The mistake `decode_twice`, in place of `texel_to_linear`: the shader decodes what the GPU has
// decoded already, so all but black and white turns darker.
vec3 texel_decoded_again(vec4 texel) {
    return to_linear(texel.rgb);
}
