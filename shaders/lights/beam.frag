#version 300 es
precision highp float;
precision highp int;

in vec2 v_place; // y runs from the lamp to the ground, and x from -y to y across the beam
in vec3 v_color;

out vec4 o_color;

// The mist in the beam. It is painted on, and lights nothing.
void main() {
    float across = v_place.x / max(v_place.y, 1e-3);
    float body = 1.0 - smoothstep(0.35, 1.0, abs(across));
    o_color = vec4(v_color * body * (1.0 - v_place.y) / (1.0 + v_place.y), 1.0);
}
