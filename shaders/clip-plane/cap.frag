#version 300 es
precision highp float;
precision highp int;

uniform vec4 u_color;

in vec2 v_place;

out vec4 o_color;

// Hatched, as a section is in an engineer's drawing. The stencil test gives it its shape.
void main() {
    float hatch = smoothstep(0.3, 1.0, sin((v_place.x + v_place.y) * 55.0));
    o_color = vec4(u_color.rgb * mix(vec3(1.0), vec3(0.93, 0.8, 0.6), hatch), 1.0);
}
