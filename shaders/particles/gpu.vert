#version 300 es
precision highp float;
precision highp int;

#include "particles/look.glsl"

uniform float u_clock; // the time, mod u_period
uniform float u_period;
uniform float u_gravity;
uniform bool u_shared_clock;

layout(location = 0) in vec4 a_start; // where it starts, and in w its birth
layout(location = 1) in vec3 a_velocity;

void main() {
    // (time − birth) mod period. The pitfall forgets the birth.
    float t = u_shared_clock ? u_clock : u_clock - a_start.w;
    if (t < 0.0) t += u_period;

    vec3 position = a_start.xyz + a_velocity * t;
    position.y -= 0.5 * u_gravity * (t * t);
    show(position, t);
}
