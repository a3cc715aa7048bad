#version 300 es
precision highp float;
precision highp int;

#include "deferred/g-buffer.glsl"

uniform vec3 u_eye;
uniform float u_focal; // how many pixels a unit takes, at a distance of 1
uniform float u_around;

out vec4 o_open;

// This target has half the pixels each way. Each of 4 × 4 of them tries other neighbours, along a
// spiral, and the last pass averages the sixteen.
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 last = ivec2(u_size) - 1;
    ivec2 texel = min(2 * pixel, last);
    vec3 position = stored_position(texel);
    vec3 n = stored_normal(texel);
    float radius = u_around * u_focal / distance(u_eye, position);
    float turn = float((pixel.x & 3) + 4 * (pixel.y & 3));
    vec2 way = vec2(cos(2.4 * turn), sin(2.4 * turn));
    float hidden = 0.0;
    for (int i = 0; i < 8; i++) {
        way = mat2(-0.737, 0.675, -0.675, -0.737) * way;
        ivec2 aside = ivec2(round(way * radius * (float(i) + turn / 16.0 + 0.5) / 8.5));
        hidden += hidden_by(position, n, stored_position(clamp(texel + aside, ivec2(0), last)), 2.0 * u_around);
    }
    o_open = vec4(vec3(max(1.0 - hidden, 0.0)), 1.0);
}
