#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "mipmaps/technique.glsl"

uniform sampler2D u_picture;
uniform vec2 u_uv_per_unit;
uniform vec2 u_scroll;
uniform float u_bias;
uniform vec3 u_eye;
uniform vec4 u_horizon;

in vec3 v_direction;

out vec4 o_color;

void main() {
    // The floor has no end: follow this pixel's line of sight down to y = 0.
    vec2 ahead = v_direction.xz * u_eye.y / max(-v_direction.y, 1e-4);
    vec2 uv = (u_eye.xz + ahead) * u_uv_per_unit + u_scroll;
    vec4 color = mipmapped(u_picture, uv, u_bias);

    if (v_direction.y >= 0.0) discard;
    float clear_air = 1.0 - smoothstep(8.0, 110.0, length(ahead));
    o_color = vec4(mix(u_horizon.rgb, color.rgb, color.a * clear_air), 1.0);
}
