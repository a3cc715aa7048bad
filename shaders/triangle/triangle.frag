#version 300 es
precision highp float;
precision highp int;

in vec3 v_color; // already a mix of the three vertices' colours

out vec4 o_color;

void main() {
    o_color = vec4(v_color, 1.0);
}
