#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_window;
uniform float u_zoom; // device pixels to one pixel of the window

in vec2 v_position; // in the window's pixels

out vec4 o_color;

void main() {
    vec3 color = texelFetch(u_window, ivec2(v_position), 0).rgb;
    // A faint line between pixels, where there is room for one.
    vec2 inside = fract(v_position) * u_zoom;
    bool on_line = u_zoom >= 4.0 && min(inside.x, inside.y) < 1.0;
    o_color = vec4(on_line ? mix(color, vec3(0.16, 0.2, 0.3), 0.3) : color, 1.0);
}
