// Evening light: a low sun, the sky, and the terrace's lamps.

uniform vec3 u_lamps[4];

const vec3 TO_SUN = vec3(-0.56, 0.56, 0.61);
const vec3 LAMPLIGHT = vec3(1.0, 0.66, 0.32);

// Unlike normalize(), this is defined for the zero vector.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

vec3 light_at(vec3 position, vec3 normal) {
    vec3 sum = mix(vec3(0.46, 0.36, 0.48), vec3(0.38, 0.39, 0.58), 0.5 + 0.5 * normal.y);
    sum += vec3(0.6, 0.54, 0.4) * max(dot(normal, TO_SUN), 0.0);
    for (int i = 0; i < 4; i++) {
        vec3 to_lamp = u_lamps[i] - position;
        sum += LAMPLIGHT * max(dot(normal, unit(to_lamp)), 0.0) / (0.9 + 0.9 * dot(to_lamp, to_lamp));
    }
    return sum;
}
