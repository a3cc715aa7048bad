// The turn by so many degrees about the unit axis n, as (x, y, z, w).
vec4 from_axis_angle(vec3 n, float degrees) {
    float half_angle = radians(degrees) / 2.0;
    return vec4(n * sin(half_angle), cos(half_angle));
}

// q r, each as (x, y, z, w). As turns, r acts first and then q.
vec4 product(vec4 q, vec4 r) {
    vec3 xyz = cross(q.xyz, r.xyz) + q.xyz * r.w + r.xyz * q.w;
    return vec4(xyz, q.w * r.w - dot(q.xyz, r.xyz));
}

// r and −r are the same pose. This is whichever lies nearer to q.
vec4 nearer(vec4 q, vec4 r) {
    return dot(q, r) < 0.0 ? -r : r;
}

// A share t of the way along the arc between two unit quaternions, at an even speed.
vec4 slerp(vec4 q, vec4 r, float t) {
    // On so short an arc the chord is as good, and does not divide by nearly 0.
    if (abs(dot(q, r)) > 0.99999) return normalize(mix(q, r, t));
    float arc = acos(dot(q, r));
    return (q * sin((1.0 - t) * arc) + r * sin(t * arc)) / sin(arc);
}
