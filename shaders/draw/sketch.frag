#version 300 es
precision highp float;
precision highp int;

uniform float u_scale; // device pixels in a CSS pixel

in vec2 v_local;
in vec4 v_shape;
in vec4 v_color;

out vec4 o_color;

void main() {
    float radius = v_shape.z;
    float rim = v_shape.w;

    // The distance to a box with round corners: negative inside.
    vec2 beyond = abs(v_local) - v_shape.xy + radius;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    if (rim > 0.0) edge = abs(edge + rim / 2.0) - rim / 2.0;

    // A pixel whose centre is on the edge is half covered.
    float coverage = clamp(0.5 - edge * u_scale, 0.0, 1.0);
    if (coverage == 0.0) discard;
    o_color = vec4(v_color.rgb, v_color.a * coverage);
}
