#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_place;

out vec3 v_position;

void main() {
    v_position = vec3(a_place.x, 0.0, a_place.y);
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
