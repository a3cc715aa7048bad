#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec3 a_tint;

out vec2 v_uv;
out vec3 v_tint;
out vec4 v_clip;

void main() {
    v_uv = a_uv;
    v_tint = a_tint;
    v_clip = u_view_projection * vec4(a_position, 1.0);
    gl_Position = v_clip;
}
