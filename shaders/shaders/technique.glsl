// A picture with no triangles and no textures: each pixel works out its own colour from its place.

// From pixels to the picture's own units: (0, 0) is the middle, and y runs from −1 up to 1.
vec2 to_picture(vec2 pixel, vec2 size) {
    return (2.0 * pixel - size) / size.y;
}

// The letters after the dot pick parts of a vector, in any order.
vec3 swap_red_and_blue(vec3 color) {
    return color.bgr;
}

// The sky at a height from 0, the horizon, to 1.
vec3 sky(float height) {
    vec3 orange = vec3(1.0, 0.6, 0.4);
    vec3 indigo = vec3(0.2, 0.2, 0.5);
    return mix(orange, indigo, height);
}

// Rounds a height down to the foot of its band.
float banded(float height, int bands) {
    int band = int(height * float(bands));
    return float(band) / float(bands);
}

// 1 inside a circle, and 0 outside it.
float disc(vec2 p, vec2 centre, float radius) {
    float d = length(p - centre);
    return 1.0 - step(radius, d);
}

// The same, fading from 1 to 0 within `blur` on either side of the rim.
float soft_disc(vec2 p, vec2 centre, float radius, float blur) {
    float d = length(p - centre);
    return 1.0 - smoothstep(radius - blur, radius + blur, d);
}

const float HORIZON = -0.2;

// Three ranges of hills, each lower and darker than the one behind it.
vec3 with_hills(vec3 color, vec2 p) {
    for (int i = 1; i <= 3; i++) {
        float n = float(i);
        float waves = sin(1.5 * p.x + 2.4 + 0.5 * n) + 0.3 * sin(5.0 * p.x * sqrt(n) + n);
        float ridge = HORIZON + (0.3 + 0.22 * waves) / n - 0.02 * n;
        float below = 1.0 - smoothstep(-0.004, 0.004, p.y - ridge);
        color = mix(color, vec3(0.6, 0.33, 0.5) / n + vec3(0.0, 0.02, 0.03) * n, below);
    }
    return color;
}

// The point above the horizon that the water shows at p. Ripples push it from side to side.
vec2 reflected(vec2 p, float seconds) {
    float down = HORIZON - p.y;
    float ripple = 0.07 * down * sin(90.0 * sqrt(down) - 2.0 * seconds);
    return vec2(p.x + ripple, HORIZON + down);
}
