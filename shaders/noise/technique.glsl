// 32 bits that look random, but are always the same for the same point of the lattice.
uint hash(ivec2 corner) {
    uint bits = uint(corner.x) * 0x9e3779b1u ^ uint(corner.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return bits ^ (bits >> 15);
}

// Two numbers from -1 to 1, one from each half of the bits.
vec2 random_pair(ivec2 corner) {
    uint bits = hash(corner);
    return vec2(bits >> 16, bits & 0xffffu) / 32768.0 - 1.0;
}

// Rises from 0 to 1 as t does, but is level at both ends.
float fade(float t) {
    return t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
}

// The corners come in the order (0, 0), (1, 0), (0, 1), (1, 1).
float blend(vec4 corners, vec2 weight) {
    float top = mix(corners.x, corners.y, weight.x);
    float bottom = mix(corners.z, corners.w, weight.x);
    return mix(top, bottom, weight.y);
}

// Value noise: each corner of p's cell has a height.
vec4 heights(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    return vec4(random_pair(cell).x, random_pair(cell + ivec2(1, 0)).x,
                random_pair(cell + ivec2(0, 1)).x, random_pair(cell + ivec2(1, 1)).x);
}

// The height at p of a plane that is 0 at `corner`, and rises along `gradient`.
float ramp(vec2 gradient, vec2 corner, vec2 p) {
    return dot(gradient, p - corner);
}

// Doubled, so that this noise swings about as far as value noise.
float random_ramp(vec2 corner, vec2 p) {
    return ramp(2.0 * random_pair(ivec2(corner)), corner, p);
}

// Gradient noise: each corner of p's cell has a slope.
vec4 ramps(vec2 p) {
    vec2 cell = floor(p);
    return vec4(random_ramp(cell, p), random_ramp(cell + vec2(1, 0), p),
                random_ramp(cell + vec2(0, 1), p), random_ramp(cell + vec2(1, 1), p));
}

// One layer, of whichever kind. The shader that includes this file supplies it.
float noise(vec2 p);

// Each octave is twice as fine as the last, and `gain` times as strong.
float fractal(vec2 p, int octaves, float gain) {
    float sum = 0.0, total = 0.0, strength = 1.0;
    for (int i = 0; i < octaves; i++) {
        sum += strength * noise(p);
        total += strength;
        strength *= gain;
        // The shift keeps the lattices of the octaves from lining up.
        p = 2.0 * p + vec2(5.3, 1.7);
    }
    return sum / total;
}

// Pushes p aside by two more noises. Read far apart, they have nothing in common.
vec2 warped(vec2 p, float amount) {
    return p + amount * vec2(noise(p + vec2(31.4, 7.7)), noise(p + vec2(-12.6, 44.2)));
}
