// A picture stores sRGB values, which are not amounts of light. Decode them, do every sum on light,
// and encode the result once, at the very end.

// Hue is an angle in degrees, with red at 0, green at 120 and blue at 240. A channel is full within
// 60 degrees of its own hue, and has faded out by 120.
vec3 from_hsv(float hue, float saturation, float value) {
    vec3 away = abs(mod(hue - vec3(0.0, 120.0, 240.0) + 180.0, 360.0) - 180.0);
    vec3 pure = clamp(2.0 - away / 60.0, 0.0, 1.0);
    return value * mix(vec3(1.0), pure, saturation);
}

// The light that a display gives for a stored value. Both run from 0 to 1.
float decode(float stored) {
    if (stored <= 0.04045) return stored / 12.92;
    return pow(abs(stored + 0.055) / 1.055, 2.4);
}

// The value to store, so that a display gives this much light.
float encode(float light) {
    if (light <= 0.0031308) return light * 12.92;
    return 1.055 * pow(abs(light), 1.0 / 2.4) - 0.055;
}

// Each channel goes through the curve by itself. Alpha is no light, and never does.
vec3 to_linear(vec3 stored) {
    return vec3(decode(stored.r), decode(stored.g), decode(stored.b));
}

vec3 to_srgb(vec3 light) {
    return vec3(encode(light.r), encode(light.g), encode(light.b));
}

// The stored colour that gives a share t of b's light, and the rest of a's.
vec3 mix_colors(vec3 a, vec3 b, float t) {
    return to_srgb(mix(to_linear(a), to_linear(b), t));
}

// The GPU decodes an SRGB8_ALPHA8 texture as it reads it, so there is nothing left to do.
vec3 texel_to_linear(vec4 texel) {
    return texel.rgb;
}

// Each stop doubles the light, as on a camera.
vec3 exposed(vec3 light, float stops) {
    return light * exp2(stops);
}

// Light has no upper limit, and a display has. A tone curve brings any amount into 0 to 1.
vec3 clipped(vec3 light) {
    return min(light, 1.0);
}

vec3 reinhard(vec3 light) {
    return light / (1.0 + light);
}

// Krzysztof Narkowicz's fit to the ACES curve of film: deeper shadows, and a soft shoulder.
vec3 filmic(vec3 light) {
    return min(light * (2.51 * light + 0.03) / (light * (2.43 * light + 0.59) + 0.14), 1.0);
}
