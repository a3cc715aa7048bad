#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection; // the light's
uniform mat4 u_model;

layout(location = 0) in vec3 a_position;

void main() {
    vec4 position = u_model * vec4(a_position, 1.0);
    gl_Position = u_view_projection * position;
}
