#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_uv;

out vec2 v_uv;

void main() {
    // Only the three corners have a uv. The GPU interpolates one for every fragment between.
    v_uv = a_uv;
    gl_Position = u_view_projection * vec4(a_position, 0.0, 1.0);
}
