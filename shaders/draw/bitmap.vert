#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_position;

out vec2 v_position; // in a bitmap's pixels, for a fragment shader that fetches them itself

void main() {
    v_position = a_position;
    gl_Position = u_view_projection * vec4(a_position, 0.0, 1.0);
}
