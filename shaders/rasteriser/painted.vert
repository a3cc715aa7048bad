#version 300 es
precision highp float;
precision highp int;

uniform float u_side; // of the screen, in pixels

layout(location = 0) in vec3 a_corner; // x and y in pixels, and the distance w
layout(location = 1) in vec3 a_color;
layout(location = 2) in vec2 a_uv;

out vec3 v_color;
out vec2 v_uv;

void main() {
    v_color = a_color;
    v_uv = a_uv;
    // The GPU will divide by w, so multiply by it. y = 0 goes to the texture's first row, as in Rust.
    vec2 ndc = 2.0 * a_corner.xy / u_side - 1.0;
    gl_Position = vec4(ndc, 0.0, 1.0) * a_corner.z;
}
