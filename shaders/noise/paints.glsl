// Ways to turn the number n into a colour.

vec3 clouds(float n) {
    vec3 sky = vec3(0.25, 0.55, 0.88);
    vec3 cloud = mix(vec3(1.0), vec3(0.76, 0.8, 0.89), smoothstep(0.2, 0.7, n));
    return mix(sky, cloud, smoothstep(-0.12, 0.3, n));
}

// `radius` is the distance from the middle of the trunk.
vec3 wood(float n, float radius) {
    float year = fract(6.0 * radius + 1.4 * n);
    float dark = year * year * (1.0 - smoothstep(0.85, 1.0, year));
    return mix(vec3(0.91, 0.71, 0.45), vec3(0.42, 0.22, 0.11), dark + 0.2 * n + 0.1);
}

// `slope` is how fast n rises to the right and upwards.
vec3 land(float n, vec2 slope) {
    float height = n + 0.1;
    vec3 sea = mix(vec3(0.1, 0.27, 0.5), vec3(0.3, 0.7, 0.8), exp(5.0 * min(height, 0.0)));
    vec3 ground = mix(vec3(0.93, 0.84, 0.63), vec3(0.55, 0.75, 0.39), smoothstep(0.02, 0.06, height));
    ground = mix(ground, vec3(0.22, 0.52, 0.36), smoothstep(0.1, 0.3, height));
    ground = mix(ground, vec3(0.6, 0.56, 0.53), smoothstep(0.33, 0.46, height));
    ground = mix(ground, vec3(0.97), smoothstep(0.54, 0.62, height));
    vec3 up = vec3(-0.4 * slope, 1.0);
    float sun = max(dot(up, vec3(-0.55, 0.5, 0.67)), 0.0) / length(up);
    return mix(sea, ground * (0.45 + 0.7 * sun), smoothstep(-0.004, 0.004, height));
}
