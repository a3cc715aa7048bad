#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;
uniform mat4 u_model; // moves the sky to the eye, which cancels the view's own translation

layout(location = 0) in vec3 a_position;
layout(location = 3) in vec2 a_uv;

out vec2 v_uv;

void main() {
    v_uv = a_uv;
    gl_Position = u_view_projection * u_model * vec4(a_position, 1.0);
}
