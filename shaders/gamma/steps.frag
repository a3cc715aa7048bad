#version 300 es
precision highp float;
precision highp int;

#include "gamma/technique.glsl"

uniform bool u_of_light;

in vec2 v_place;

out vec4 o_color;

// Eleven greys: 0, 0.1 and so on up to 1, taken as stored values or as amounts of light.
void main() {
    float amount = min(floor(v_place.x * 11.0), 10.0) / 10.0;
    o_color = vec4(vec3(u_of_light ? encode(amount) : amount), 1.0);
}
