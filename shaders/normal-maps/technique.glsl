// A normal map holds a normal for each texel, in the surface's own axes: x runs along u, y runs
// along v, and z points straight out. That is called tangent space.

// Unlike normalize(), this is defined for the zero vector.
vec3 normalized(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// From the heights on four sides of a texel, each `apart` away from it. A normal leans away from
// the higher side.
vec3 normal_from_heights(float left, float right, float down, float up, float apart) {
    vec2 slope = vec2(right - left, up - down) / (2.0 * apart);
    return normalized(vec3(-slope, 1.0));
}

// A normal's numbers run from -1 to 1, and a texel's from 0 to 1.
vec3 to_texel(vec3 n) {
    return 0.5 * n + 0.5;
}

vec3 from_texel(vec3 texel) {
    return 2.0 * texel - 1.0;
}

// The columns are the axes of tangent space, as they lie in the world: tangent, bitangent, normal.
// A tangent's w is -1 where the texture is mirrored.
mat3 tangent_frame(vec3 normal, vec4 tangent) {
    vec3 n = normalized(normal);
    vec3 t = normalized(tangent.xyz - n * dot(n, tangent.xyz));
    return mat3(t, cross(n, t) * tangent.w, n);
}

vec3 to_world(mat3 frame, vec3 n) {
    return normalized(frame * n);
}

// A line of sight goes on sideways as it sinks `depth` into a groove. `v` points to the eye, in
// tangent space, and the depth is in units of uv.
vec2 parallax(vec2 uv, vec3 v, float depth) {
    return uv - v.xy / max(v.z, 0.25) * depth;
}
