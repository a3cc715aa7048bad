#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;
uniform mat4 u_plane_to_world;

layout(location = 0) in vec2 a_place;

out vec2 v_place;

void main() {
    v_place = a_place;
    gl_Position = u_view_projection * u_plane_to_world * vec4(a_place, 0.0, 1.0);
}
