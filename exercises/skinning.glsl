// The cubic from `a` to `b` with a given slope at each end. They are `span` seconds apart.
vec4 hermite(vec4 a, vec4 leaving, vec4 b, vec4 arriving, float span, float t) {
    float eased = t * t * (3.0 - 2.0 * t);
    return mix(a, b, eased) + span * t * (1.0 - t) * ((1.0 - t) * leaving - t * arriving);
}

// Where the elbow must be for the hand to reach `target`. It points as near to `pole` as it can.
vec3 elbow_at(vec3 shoulder, vec3 target, vec3 pole, float upper, float lower) {
    vec3 forward = normalize(target - shoulder);
    float d = clamp(distance(shoulder, target), abs(upper - lower), upper + lower);
    float along = (upper * upper - lower * lower + d * d) / (2.0 * d);
    float aside = sqrt(max(upper * upper - along * along, 0.0));
    vec3 side = normalize(pole - forward * dot(pole, forward));
    return shoulder + forward * along + side * aside;
}
