#version 300 es
precision highp float;
precision highp int;

uniform float u_chequer; // how much darker the dark squares are

// The GPU's rasteriser has chosen this pixel, and has interpolated these for it.
in vec3 v_color;
in vec2 v_uv;

out vec4 o_color;

void main() {
    // Four squares each way. Their borders are a little soft, so rounding cannot flip a pixel.
    vec2 wave = abs(fract(2.0 * clamp(v_uv, 0.02, 0.98) + 0.25) - 0.5) * 4.0 - 1.0;
    vec2 stripes = clamp(32.0 * wave, -1.0, 1.0);
    o_color = vec4(v_color * (1.0 - u_chequer * (0.5 - 0.5 * stripes.x * stripes.y)), 1.0);
}
