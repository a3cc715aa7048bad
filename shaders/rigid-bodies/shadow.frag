#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_model; // squashes the boxes onto the floor
uniform float u_reach;
uniform vec4 u_shade;

in vec3 v_position;

out vec4 o_color;

void main() {
    // No shadow past the floor's edge, and none from what is under it.
    vec2 place = abs((u_model * vec4(v_position, 1.0)).xz);
    if (max(place.x, place.y) > u_reach || v_position.y < -0.05) discard;
    o_color = u_shade;
}
