#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_pixel;

out vec2 v_pixel;

void main() {
    v_pixel = a_pixel;
    gl_Position = u_view_projection * vec4(a_pixel, 0.0, 1.0);
}
