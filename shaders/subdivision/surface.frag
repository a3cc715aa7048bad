#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

uniform vec4 u_tint;
uniform vec4 u_back;
// How dark the edges of the faces are drawn, from 0 to 1.
uniform float u_edges;

in vec3 v_normal;
in vec4 v_inside;

out vec4 o_color;

void main() {
    vec4 pixels = v_inside / max(fwidth(v_inside), 1e-6);
    float nearest = min(min(pixels.x, pixels.y), min(pixels.z, pixels.w));
    float line = 1.0 - smoothstep(0.0, 1.3, nearest);
    vec3 color = gl_FrontFacing ? light(u_tint.rgb, v_normal) : light(u_back.rgb, -v_normal);
    o_color = vec4(color * (1.0 - u_edges * line), 1.0);
}
