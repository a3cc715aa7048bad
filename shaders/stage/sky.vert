#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_clip_to_direction;

layout(location = 0) in vec2 a_corner;

out vec3 v_direction;

void main() {
    v_direction = (u_clip_to_direction * vec4(a_corner, 1.0, 1.0)).xyz;
    gl_Position = vec4(a_corner, 1.0, 1.0);
}
