#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "inspector/distance.glsl"

layout(location = 0) in vec2 a_corner;

out vec2 v_uv;
out vec2 v_range;

void main() {
    // The greys should span what is in view. Sampling for that here needs no read-back.
    v_range = vec2(1e20, -1e20);
    for (int i = 0; i < 40 * 40; i++) {
        float depth = textureLod(u_depth, (vec2(i % 40, i / 40) + 0.5) / 40.0, 0.0).r;
        float away = eye_distance(depth);
        if (depth < 1.0) v_range = vec2(min(v_range.x, away), max(v_range.y, away));
    }
    if (v_range.y < v_range.x) v_range = vec2(eye_distance(0.0), eye_distance(1.0));
    v_uv = a_corner * 0.5 + 0.5;
    gl_Position = vec4(a_corner, 0.0, 1.0);
}
