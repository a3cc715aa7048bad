#version 300 es
precision highp float;
precision highp int;

#include "deferred/lamps.glsl"

uniform mat4 u_view_projection;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_lamp;

out vec3 v_lamp;
out vec3 v_color;

void main() {
    v_lamp = a_lamp.xyz;
    v_color = color_of(a_lamp) / MOST;
    gl_Position = u_view_projection * vec4(a_position, 1.0);
}
