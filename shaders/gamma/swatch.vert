#version 300 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 a_corner;

out vec2 v_place; // from 0 to 1, to the right and upwards

void main() {
    v_place = 0.5 + 0.5 * a_corner;
    gl_Position = vec4(a_corner, 0.0, 1.0);
}
