#version 300 es
precision highp float;
precision highp int;

in vec3 v_patch;

out vec4 o_color;

void main() {
    float shade = 1.0 - smoothstep(0.1, 1.0, length(v_patch.xy));
    o_color = vec4(0.04, 0.09, 0.18, shade * v_patch.z);
}
