// Each shape is centred on the origin, and gives p's distance from its surface: negative inside.
float sphere(vec3 p, float radius) {
    return length(p) - radius;
}

float box(vec3 p, vec3 half_size) {
    vec3 beyond = abs(p) - half_size;
    float outside = length(max(beyond, 0.0));
    float inside = min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
    return outside + inside;
}

// All that lies within 0.2 of a circle of radius 0.8 round the x axis.
float ring(vec3 p) {
    return length(vec2(length(p.yz) - 0.8, p.x)) - 0.2;
}

// Dividing p measures in the shape's own units, so the answer must be turned back into ours.
float scaled_ring(vec3 p, float size) {
    return ring(p / size) * size;
}

// The smaller distance, less a little where the two are within k of each other.
float smooth_union(float a, float b, float k) {
    float overlap = max(k - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * k);
}

// The distance to the nearest surface of all. The shader that includes this file supplies it.
float scene(vec3 p);

const float CLOSE_ENOUGH = 0.002;

// How far along the ray the first surface is, or `far` if none is found.
float march(vec3 origin, vec3 direction, float far, out int steps) {
    float t = 0.0;
    for (steps = 0; steps < 96 && t < far; steps++) {
        float d = scene(origin + t * direction);
        if (d < CLOSE_ENOUGH) return t;
        t += d;
    }
    return far;
}

// The direction in which the distance grows fastest.
vec3 normal_at(vec3 p) {
    vec2 nudge = vec2(0.002, 0.0);
    vec3 rise = vec3(scene(p + nudge.xyy), scene(p + nudge.yxy), scene(p + nudge.yyx)) - scene(p);
    return rise / max(length(rise), 1e-9);
}

// The share of the sun that p sees. d / t is about the angle by which the ray clears a surface.
float soft_shadow(vec3 p, vec3 to_sun, float far, float softness) {
    float light = 1.0, t = 0.04;
    for (int i = 0; i < 48 && t < far && light > 0.0; i++) {
        float d = scene(p + t * to_sun);
        light = min(light, d / (softness * t));
        t += max(d, 0.03);
    }
    return smoothstep(0.0, 1.0, light);
}
