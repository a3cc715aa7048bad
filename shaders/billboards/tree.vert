#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;
uniform float u_radius;

// The rectangle arrives already turned: see technique.rs.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in float a_brightness;

out vec2 v_uv;
out float v_brightness;
out float v_haze;

void main() {
    v_uv = a_uv;
    v_brightness = a_brightness;
    v_haze = smoothstep(0.0, 0.8, length(a_position.xz) / u_radius);
    gl_Position = u_view_projection * vec4(a_position, 1.0);
}
