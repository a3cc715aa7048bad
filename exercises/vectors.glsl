// It equals |a| |b| cos θ, so it is 0 when the two are square to each other.
float dot_product(vec3 a, vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// The direction alone, at length 1. v is not zero.
vec3 normalise(vec3 v) {
    return v / sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

// The part of v that lies along a, which is not zero.
vec3 part_along(vec3 v, vec3 a) {
    float shadow = dot(v, normalize(a));
    return shadow * normalize(a);
}

// It is square to both, by the right-hand rule, and as long as their parallelogram's area.
vec3 cross_product(vec3 a, vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
