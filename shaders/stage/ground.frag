#version 300 es
precision highp float;
precision highp int;

uniform vec4 u_ground;
uniform vec4 u_grid;
uniform vec4 u_horizon;
uniform float u_radius;

in vec2 v_place;

out vec4 o_color;

void main() {
    // Lines about a pixel wide, which fade out where they would crowd together.
    vec2 pixel = max(fwidth(v_place), 1e-5);
    vec2 pixels_to_line = abs(fract(v_place + 0.5) - 0.5) / pixel;
    vec2 line = clamp(1.2 - pixels_to_line, 0.0, 1.0) * clamp(1.0 - 3.0 * pixel, 0.0, 1.0);
    vec3 color = mix(u_ground.rgb, u_grid.rgb, u_grid.a * max(line.x, line.y));

    float haze = smoothstep(0.12, 1.0, length(v_place) / u_radius);
    o_color = vec4(mix(color, u_horizon.rgb, haze), 1.0);
}
