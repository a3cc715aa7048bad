#version 300 es
precision highp float;
precision highp int;

uniform vec4 u_zenith;
uniform vec4 u_horizon;

in vec3 v_direction;

out vec4 o_color;

void main() {
    float height = max(v_direction.y / length(v_direction), 0.0);
    o_color = mix(u_horizon, u_zenith, 1.0 - exp(-4.5 * height));
}
