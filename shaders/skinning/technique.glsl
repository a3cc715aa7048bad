// A joint's matrix lies in four texels side by side, a column in each. A row has 256 joints.
mat4 matrix_of(sampler2D joints, float joint) {
    ivec2 at = ivec2(4 * (int(joint) % 256), int(joint) / 256);
    return mat4(
        texelFetch(joints, at, 0),
        texelFetch(joints, at + ivec2(1, 0), 0),
        texelFetch(joints, at + ivec2(2, 0), 0),
        texelFetch(joints, at + ivec2(3, 0), 0));
}

// The same proportions, as shares that add up to 1.
vec4 shares(vec4 weights) {
    return weights / (weights.x + weights.y + weights.z + weights.w);
}

// Blending the matrices, and then moving a vertex, is the same as blending its four places.
mat4 skin_matrix(mat4 a, mat4 b, mat4 c, mat4 d, vec4 weights) {
    return weights.x * a + weights.y * b + weights.z * c + weights.w * d;
}

// A normal turns with the skin. The cross products keep it square on a skin that is squashed too.
vec3 skinned_normal(mat3 m, vec3 normal) {
    return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
}
