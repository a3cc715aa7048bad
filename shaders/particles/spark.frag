#version 300 es
precision highp float;
precision highp int;

in vec3 v_light;

out vec4 o_color;

void main() {
    // A point is a square. Fading to nothing at its sides makes it round.
    vec2 from_centre = 2.0 * gl_PointCoord - 1.0;
    float glow = max(1.0 - dot(from_centre, from_centre), 0.0);
    o_color = vec4(v_light * glow * glow * glow, 0.0);
}
