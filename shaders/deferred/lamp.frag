#version 300 es
precision highp float;
precision highp int;

#include "deferred/g-buffer.glsl"

uniform float u_reach;

in vec3 v_lamp;
in vec3 v_color;

out vec4 o_light;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 position = stored_position(texel);
    // Much of what lies under a disc is far behind the lamp.
    if (distance(position, v_lamp) > u_reach) discard;
    float share = from_lamp(position, stored_normal(texel), v_lamp, u_reach);
    // In whole steps of the target's ten bits, since each GPU rounds a blend in its own way.
    o_light = vec4(round(1023.0 * v_color * share) / 1023.0, 0.0);
}
