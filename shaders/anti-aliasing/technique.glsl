// A pixel should show the mean of all that lies in its square. These are ways to estimate that.

precision highp sampler2D;

// A brightness from 0 to 1, with `frequency` stripes in each pixel.
float wave(float x, float frequency) {
    return 0.5 + 0.5 * cos(6.2831853 * frequency * x);
}

// Stripes that the pixels cannot hold fade to their mean, before they are sampled.
float stripes(float x, float frequency) {
    float too_fine = smoothstep(0.25, 0.5, frequency);
    return mix(wave(x, frequency), 0.5, too_fine);
}

// Where each of four samples lies, from the pixel's centre. Turned, no two share a row or a column.
vec2 sample_offset(int i, bool turned) {
    vec2 corner = vec2(i % 2, i / 2) - 0.5;
    return 0.5 * corner + (turned ? 0.25 * vec2(-corner.y, corner.x) : vec2(0.0));
}

// Whether p is on the inner side of all three edges. The corners go anticlockwise.
bool covers(vec2 a, vec2 b, vec2 c, vec2 p) {
    vec3 x = vec3(a.x, b.x, c.x) - p.x;
    vec3 y = vec3(a.y, b.y, c.y) - p.y;
    return all(greaterThanEqual(x * y.yzx, y * x.yzx));
}

// For each sample of a pixel, 1 if the triangle covers it and 0 if not.
vec4 coverage(vec2 a, vec2 b, vec2 c, vec2 centre, bool turned) {
    vec4 mask;
    for (int i = 0; i < 4; i++) {
        mask[i] = covers(a, b, c, centre + sample_offset(i, turned)) ? 1.0 : 0.0;
    }
    return mask;
}

// The pixel's colour. Each column of `samples` is the colour of one sample.
vec4 resolve(mat4 samples) {
    return (samples[0] + samples[1] + samples[2] + samples[3]) / 4.0;
}

// How bright a finished picture is at a place, in pixels. The sampler blends the nearest four.
float brightness(sampler2D picture, vec2 at) {
    vec3 color = textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0).rgb;
    return dot(color, vec3(0.3, 0.6, 0.1));
}

// A step of one pixel along the edge at a pixel. Where there is no edge, it shrinks to nothing.
vec2 along_edge(sampler2D picture, vec2 centre) {
    vec2 uphill = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i % 2, i / 2) - 0.5;
        uphill += corner * brightness(picture, centre + corner);
    }
    return vec2(-uphill.y, uphill.x) / max(length(uphill), 0.05);
}

// Blurs along the edge, which softens its steps, and not across it, which would smear it.
vec4 edge_filtered(sampler2D picture, vec2 centre) {
    vec2 along = along_edge(picture, centre);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 at = centre + (float(i) - 1.5) * along;
        sum += textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0);
    }
    return sum / 4.0;
}
