#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec3 a_position;
layout(location = 3) in vec2 a_water; // how deep it is, and how far into the haze

out vec2 v_place;
out vec2 v_water;

void main() {
    v_place = a_position.xz;
    v_water = a_water;
    gl_Position = u_view_projection * vec4(a_position, 1.0);
}
