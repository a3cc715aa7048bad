#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_place;
layout(location = 2) in vec3 a_color;

out vec2 v_place;
out vec3 v_color;

void main() {
    v_place = a_place;
    v_color = a_color;
    gl_Position = u_view_projection * vec4(a_position, 1.0);
}
