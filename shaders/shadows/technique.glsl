// The shadow map holds the depth of the nearest thing that the light sees. A point is in shadow if
// it lies deeper than that.

precision highp sampler2DShadow;

// Where the light sees a point: x and y are texture coordinates, and z is a depth from 0 to 1.
vec3 to_map(mat4 light, vec3 position) {
    vec4 clip = light * vec4(position, 1.0);
    return 0.5 * clip.xyz / clip.w + 0.5;
}

// A texel holds one depth for a whole patch of surface, and half of the patch lies deeper. So move
// the point towards the light: further where the light comes at a slant. `cosine` is N · L.
float biased(float depth, float cosine, float bias) {
    float slope = sqrt(max(1.0 - cosine * cosine, 0.0)) / max(cosine, 0.2);
    return depth - bias * (1.0 + slope);
}

// 1 if nothing is nearer to the light than this depth, and otherwise 0.
float compare(float depth, float stored) {
    return depth <= stored ? 1.0 : 0.0;
}

// The GPU compares with the four nearest texels, and blends the four answers.
float compare_four(sampler2DShadow map, vec3 at) {
    return textureLod(map, at, 0.0);
}

// Percentage-closer filtering: the average of four such answers, a texel apart.
float soften(sampler2DShadow map, vec3 at, float texel) {
    float sum = 0.0;
    for (float y = -0.5; y < 1.0; y++) {
        for (float x = -0.5; x < 1.0; x++) {
            sum += compare_four(map, at + vec3(x, y, 0.0) * texel);
        }
    }
    return sum / 4.0;
}

// The map knows nothing of what lies outside the light's box, so that counts as lit.
float within_map(vec3 at, float lit) {
    vec3 from_middle = abs(at - 0.5);
    return max(from_middle.x, max(from_middle.y, from_middle.z)) > 0.5 ? 1.0 : lit;
}
