#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_picture; // premultiplied by alpha
uniform vec4 u_horizon;

in vec2 v_uv;
in float v_brightness;
in float v_haze;

out vec4 o_color;

void main() {
    // The light is painted into the picture, so there is no normal and no lighting.
    vec4 texel = texture(u_picture, v_uv);
    o_color = vec4(mix(texel.rgb * v_brightness, u_horizon.rgb * texel.a, v_haze), texel.a);
}
