#version 300 es
precision highp float;
precision highp int;

in vec2 v_place; // from -1 to 1 each way
in vec3 v_color;

out vec4 o_color;

// A white core in a coloured glow. It is painted on, and lights nothing.
void main() {
    float r = length(v_place);
    float rest = max(1.0 - r, 0.0);
    float core = 1.0 - smoothstep(0.1, 0.125, r);
    vec3 glow = v_color * rest * rest / (0.55 + 14.0 * r * r + 2.0 * r);
    o_color = vec4(min(glow + core * (0.55 + 0.45 * v_color), 1.0), 1.0);
}
