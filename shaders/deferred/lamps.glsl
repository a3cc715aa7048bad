// What both ways of shading share. A lamp is a vec4: its place, and then its hue.

#include "light/display.glsl"

uniform float u_reach;
uniform float u_ambient;

// The most lamplight that the target which adds it up can hold.
const float MOST = 4.0;

vec3 color_of(vec4 lamp) {
    return from_hsv(lamp.w, 0.92, 1.1);
}

vec4 shaded(vec3 color, vec3 n, vec3 lamplight, float open) {
    vec3 sky = u_ambient * open * vec3(0.6, 0.7, 1.0) * (0.5 + dot(n, vec3(-0.26, 0.36, -0.04)));
    return displayed(to_linear(color) * (min(lamplight, MOST) + sky));
}
