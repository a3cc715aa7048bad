#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_color;
uniform bool u_is_depth;

in vec2 v_uv;

out vec4 o_color;

void main() {
    vec2 pixel = fwidth(v_uv);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 16; i++) {
        sum += textureLod(u_color, v_uv + pixel * (vec2(i % 4, i / 4) - 1.5) / 4.0, 0.0).rgb;
    }
    o_color = vec4(u_is_depth ? 1.0 - sum.rrr / 16.0 : sum / 16.0, 1.0);
}
