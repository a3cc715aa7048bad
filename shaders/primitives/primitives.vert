#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;
uniform float u_point_size; // in device pixels

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec3 a_color;

out vec3 v_color;

// One vertex at a time, with no idea of the mode: joining them up comes afterwards.
void main() {
    v_color = a_color;
    gl_Position = u_view_projection * vec4(a_position, 0.0, 1.0);
    gl_PointSize = clamp(u_point_size, 1.0, 64.0);
}
