#version 300 es
precision highp float;
precision highp int;

uniform float u_alpha;
uniform bool u_alpha_from_color;

in vec3 v_color;

out vec4 o_color;

void main() {
    // This is the source. A shader cannot read the destination: blending comes after it.
    float alpha = u_alpha_from_color ? (v_color.r + v_color.g + v_color.b) / 3.0 : u_alpha;
    o_color = vec4(v_color, alpha);
}
