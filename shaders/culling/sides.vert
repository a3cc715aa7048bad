#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;
uniform mat4 u_model;

layout(location = 0) in vec3 a_position;

out vec3 v_position;

void main() {
    v_position = (u_model * vec4(a_position, 1.0)).xyz;
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
