// The stage's light: a warm sun, and a cool sky that fills the shade.

uniform vec3 u_to_sun;
uniform vec4 u_sunlight;
uniform vec4 u_skylight;

// Unlike normalize(), this is defined for the zero vector.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

vec3 light(vec3 color, vec3 normal) {
    vec3 n = unit(normal);
    float sun = max(dot(n, u_to_sun), 0.0);
    float sky = 0.86 + 0.16 * n.y;
    return color * (u_sunlight.rgb * sun + u_skylight.rgb * sky);
}

// A soft highlight, to add to light().
vec3 gloss(vec3 normal, vec3 to_eye) {
    float facing = max(dot(unit(normal), unit(u_to_sun + unit(to_eye))), 0.0);
    return u_sunlight.rgb * 0.35 * pow(facing, 48.0);
}
