// The mistake `whole_angle`, in place of `from_axis_angle`: the angle is not halved, so the turn is
// twice too large.
vec4 from_whole_angle(vec3 n, float degrees) {
    float angle = radians(degrees);
    return vec4(n * sin(angle), cos(angle));
}

// The mistake `reversed`, in place of `product`: this is r q, not q r.
vec4 reversed_product(vec4 q, vec4 r) {
    vec3 xyz = cross(r.xyz, q.xyz) + q.xyz * r.w + r.xyz * q.w;
    return vec4(xyz, q.w * r.w - dot(q.xyz, r.xyz));
}

// The mistake `long_way`, in place of `nearer`: the sign of r is never looked at, so half of all
// blends go the long way round.
vec4 as_given(vec4 q, vec4 r) {
    return r;
}
