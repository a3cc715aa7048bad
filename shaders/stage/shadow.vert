#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_place;
layout(location = 1) in vec3 a_patch; // from −1 to 1 across the patch, and its strength

out vec3 v_patch;

void main() {
    v_patch = a_patch;
    gl_Position = u_view_projection * vec4(a_place.x, 0.0, a_place.y, 1.0);
}
