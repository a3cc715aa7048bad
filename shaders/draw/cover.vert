#version 300 es
precision highp float;
precision highp int;

// One triangle that covers the viewport, across which `v_uv` runs from 0 to 1.

layout(location = 0) in vec2 a_corner;

out vec2 v_uv;

void main() {
    v_uv = 0.5 + 0.5 * a_corner;
    gl_Position = vec4(a_corner, 0.0, 1.0);
}
