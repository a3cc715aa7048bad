#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec3 a_direction;

out vec3 v_direction;

void main() {
    v_direction = a_direction;
    gl_Position = u_view_projection * vec4(a_position, 0.0, 1.0);
}
