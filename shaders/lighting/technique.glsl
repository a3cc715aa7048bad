// Phong's model. At a point of a surface, n is the normal, l points to the lamp and v to the eye.

// A dot product is a cosine only between vectors of length 1. Unlike normalize(), this is defined
// for the zero vector.
vec3 normalized(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// A normal loses its length when it is scaled with the model, or blended across a triangle.
vec3 unit_normal(vec3 normal) {
    return normalized(normal);
}

// Light that comes in at a slant is spread over more surface, and none arrives from behind.
float diffuse(vec3 n, vec3 l) {
    return max(dot(n, l), 0.0);
}

// The way that the lamp's light would leave, if the surface were a mirror.
vec3 reflection(vec3 n, vec3 l) {
    return normalized(2.0 * dot(n, l) * n - l);
}

// The highlight is brightest where the reflection r points at the eye. A high power makes it small.
float specular(vec3 r, vec3 v, float shininess) {
    return pow(max(dot(r, v), 0.0), shininess);
}

// The ambient, diffuse and specular terms. Either shader can work them out: the vertex shader for
// each corner of a triangle, or the fragment shader for each of its pixels.
vec3 phong_terms(vec3 n, vec3 l, vec3 v, vec3 strengths, float shininess) {
    float facing = diffuse(n, l);
    // A surface that faces away from the lamp has no highlight, wherever its reflection points.
    float highlight = facing > 0.0 ? specular(reflection(n, l), v, shininess) : 0.0;
    return strengths * vec3(1.0, facing, highlight);
}

// A highlight has the colour of the lamp, which is white, and not that of the paint. Alpha is
// opacity, which no light changes.
vec4 lit_color(vec4 paint, vec3 terms) {
    return vec4(paint.rgb * (terms.x + terms.y) + terms.z, paint.a);
}
