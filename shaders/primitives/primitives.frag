#version 300 es
precision highp float;
precision highp int;

in vec3 v_color;

out vec4 o_color;

void main() {
    // Not quite opaque, so that triangles which overlap can be told apart.
    o_color = vec4(v_color, 0.85);
}
