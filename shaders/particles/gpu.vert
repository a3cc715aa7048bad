#version 300 es
precision highp float;
precision highp int;

#include "particles/look.glsl"
#include "particles/technique.glsl"
#include "particles/pitfalls.glsl"

uniform float u_clock; // the time, mod u_period
uniform float u_period;
uniform float u_gravity;
uniform bool u_shared_clock;

layout(location = 0) in vec4 a_start; // where it starts, and in w its birth
layout(location = 1) in vec3 a_velocity;

void main() {
    float t = u_shared_clock
        ? shared_age(u_clock, a_start.w, u_period)
        : age(u_clock, a_start.w, u_period);
    show(place(a_start.xyz, a_velocity, u_gravity, t), t);
}
