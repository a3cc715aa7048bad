// A cartoon has a few flat tones and a line round everything. The light is worked out as usual,
// and only then cut into bands. n is the normal, l points to the light and v to the eye.

float diffuse_light(vec3 n, vec3 l) {
    return max(dot(n, l), 0.0);
}

// The highlight is where the normal lies half-way between l and v, on the lit side only.
float specular_light(vec3 n, vec3 l, vec3 halfway, float shininess) {
    return pow(max(dot(n, halfway), 0.0), shininess) * float(dot(n, l) > 0.0);
}

// This is step(edge, x) with the jump spread out, so that it does not look jagged. `blur` is how
// much x changes from one pixel to the next, which fwidth() tells a fragment shader.
float blurred_step(float edge, float x, float blur) {
    return clamp(0.5 + (x - edge) / max(blur, 1e-6), 0.0, 1.0);
}

// Cuts the range from 0 to 1 into equal bands, of which the first gives 0 and the last gives 1.
// `blur` is measured in bands. With fewer than two of them, x stays as it is.
float banded(float x, float bands, float blur) {
    float nearest_edge = clamp(round(x * bands), 1.0, max(bands - 1.0, 1.0));
    float band = nearest_edge - 1.0 + blurred_step(nearest_edge, x * bands, blur);
    return bands < 2.0 ? x : band / (bands - 1.0);
}

// `tone` and `glint` are the two lights, once banded. Cartoon shade is coloured, not black.
vec3 toon_color(vec3 paint, vec3 shade, float tone, float glint) {
    vec3 color = paint * mix(shade, vec3(1.0), tone);
    return mix(color, vec3(1.0), 0.8 * glint);
}

// One way to an outline is to ink wherever this is small. At a silhouette the surface is seen edge
// on, so it falls to 0 there.
float facing_the_eye(vec3 n, vec3 v) {
    return dot(n, v);
}

// The other way is a hull: a copy in ink, with each vertex pushed out along its normal.
vec3 swollen(vec3 position, vec3 normal, float width) {
    return position + normal * width;
}
