// Lights of three kinds. At a point of a surface, n is the normal, l points to the light and v to
// the eye, all of length 1. Colours are amounts of light here, and not sRGB values.

// Unlike normalize(), this is defined for the zero vector.
vec3 normalized(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// At a distance d, a lamp's light is spread over an area that grows as d squared. No surface gets
// nearer than the bulb's own radius of 0.1, so nothing is ever divided by zero.
float falloff(float d) {
    return 1.0 / max(d * d, 0.01);
}

// A spot light shines along its axis: fully within the inner angle, and not at all beyond the
// outer. The angles come as cosines, so the inner one is the larger number.
float cone(vec3 l, vec3 axis, float cos_inner, float cos_outer) {
    float cosine = dot(-l, axis);
    float t = clamp((cosine - cos_outer) / max(cos_inner - cos_outer, 1e-5), 0.0, 1.0);
    return t * t;
}

// Phong asks how nearly the light's mirror image points at the eye.
float phong_cosine(vec3 n, vec3 l, vec3 v) {
    return dot(reflect(-l, n), v);
}

// The normal that a mirror would need, to send this light straight to the eye.
vec3 half_vector(vec3 l, vec3 v) {
    return normalized(l + v);
}

// Blinn asks how nearly the surface has that normal.
float blinn_cosine(vec3 n, vec3 h) {
    return dot(n, h);
}

// Either cosine becomes a glint in the same way. A high power makes it small.
float glint(float cosine, float shininess) {
    return pow(max(cosine, 0.0), shininess);
}

// What a surface sends to the eye, of the light that arrives from the direction l. The paint takes
// its share of each channel, while the glint keeps the light's own colour.
vec3 reflected(vec3 arriving, vec3 n, vec3 l, vec3 paint, float shine) {
    return arriving * max(dot(n, l), 0.0) * (paint + shine);
}
