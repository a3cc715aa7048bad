#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec3 a_position;
layout(location = 2) in vec3 a_light; // worked out beforehand, since nothing here moves

out vec3 v_light;

void main() {
    v_light = a_light;
    gl_Position = u_view_projection * vec4(a_position, 1.0);
}
