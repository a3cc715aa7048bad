#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec3 a_position; // CSS pixels, and a depth that is already in NDC
layout(location = 1) in vec2 a_local;    // from the shape's centre, along its own axes
layout(location = 2) in vec4 a_shape;    // half width, half height, corner radius, rim
layout(location = 3) in vec4 a_color;

out vec2 v_local;
out vec4 v_shape;
out vec4 v_color;

void main() {
    v_local = a_local;
    v_shape = a_shape;
    v_color = a_color;
    gl_Position = vec4((u_view_projection * vec4(a_position.xy, 0.0, 1.0)).xy, a_position.z, 1.0);
}
