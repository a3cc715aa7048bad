#version 300 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 a_corner;

void main() {
    gl_Position = vec4(a_corner, 0.0, 1.0);
}
