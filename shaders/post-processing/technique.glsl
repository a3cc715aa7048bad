// The scene is drawn into a texture. Each later pass covers its target with one triangle, and works
// out every pixel from texels of the pass before.

precision highp sampler2D;

// A byte stops at 1, and lamps are far brighter. So a bright colour is shrunk to fit, and alpha
// says by how much. The square root gives dark colours more of the values, much as sRGB does.
vec4 pack_light(vec3 light) {
    vec3 root = sqrt(max(light, 0.0));
    float largest = max(max(root.r, root.g), max(root.b, 1.0));
    float shrink = max(floor(255.0 / largest), 1.0) / 255.0;
    return vec4(root * shrink, shrink);
}

vec3 unpack_light(vec4 texel) {
    vec3 root = texel.rgb / max(texel.a, 1.0 / 255.0);
    return root * root;
}

// Beyond the edge of the picture, its last texel goes on.
vec3 light_at(sampler2D picture, ivec2 texel) {
    ivec2 inside = clamp(texel, ivec2(0), textureSize(picture, 0) - 1);
    return unpack_light(texelFetch(picture, inside, 0));
}

// Weights that add up to 1 leave an even colour as it is. Those of an edge finder add up to 0, and
// are left alone.
vec3 normalised(vec3 sum, float total) {
    return abs(total) < 0.001 ? sum : sum / total;
}

// The nine texels about `at`, each times its weight. The total of the weights comes back in w.
vec4 convolve(sampler2D picture, ivec2 at, mat3 kernel) {
    vec4 sum = vec4(0.0);
    for (int column = 0; column < 3; column++) {
        for (int row = 0; row < 3; row++) {
            vec3 light = light_at(picture, at + ivec2(column - 1, 1 - row));
            sum += kernel[column][row] * vec4(light, 1.0);
        }
    }
    return sum;
}

// The bell curve, which is 1 in the middle and all but 0 by three times sigma.
float gaussian(float x, float sigma) {
    return exp(-x * x / (2.0 * sigma * sigma));
}

// One line of a blur. `way` is (1, 0) across, or (0, 1) up.
vec4 blur_line(sampler2D picture, ivec2 at, ivec2 way, int radius) {
    vec4 sum = vec4(0.0);
    for (int i = -radius; i <= radius; i++) {
        sum += gaussian(float(i), float(radius) / 3.0) * vec4(light_at(picture, at + i * way), 1.0);
    }
    return sum;
}

// What a colour has above the threshold, with its hue kept.
vec3 bright_part(vec3 light, float threshold) {
    float largest = max(light.r, max(light.g, light.b));
    return light * max(largest - threshold, 0.0) / max(largest, 0.0001);
}

vec3 with_bloom(vec3 scene, vec3 glow, float strength) {
    return scene + strength * glow;
}
