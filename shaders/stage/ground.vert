#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_place;

out vec2 v_place;

void main() {
    v_place = a_place;
    gl_Position = u_view_projection * vec4(a_place.x, 0.0, a_place.y, 1.0);
}
