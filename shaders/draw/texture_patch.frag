#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_texture;

in vec4 v_patch;

out vec4 o_color;

void main() {
    vec4 texel = textureLod(u_texture, v_patch.xy, v_patch.z);
    o_color = vec4(texel.rgb, texel.a * v_patch.w);
}
