// The point at t of the cubic Bézier curve with these control points.
vec3 bezier(vec3 p0, vec3 p1, vec3 p2, vec3 p3, float t) {
    vec3 a = mix(p0, p1, t), b = mix(p1, p2, t), c = mix(p2, p3, t);
    return mix(mix(a, b, t), mix(b, c, t), t);
}

// How fast that point moves as t grows, and which way.
vec3 velocity(vec3 p0, vec3 p1, vec3 p2, vec3 p3, float t) {
    vec3 a = mix(p0, p1, t), b = mix(p1, p2, t), c = mix(p2, p3, t);
    return 3.0 * (mix(b, c, t) - mix(a, b, t));
}

// The handle with which a Catmull-Rom spline leaves `point` on its way to `after`.
vec3 handle_after(vec3 before, vec3 point, vec3 after) {
    return point + (after - before) / 6.0;
}
