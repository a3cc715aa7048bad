#version 300 es
precision highp float;
precision highp int;

#include "clip-plane/technique.glsl"

uniform vec4 u_color;

in float v_distance;

out vec4 o_color;

// The same cut without the lighting, for the stencil passes and the shadow.
void main() {
    if (is_cut_away(v_distance)) discard;
    o_color = u_color;
}
