#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "normal-maps/technique.glsl"
#include "normal-maps/pitfalls.glsl"
#include "normal-maps/lamplight.glsl"

uniform sampler2D u_colors;
uniform sampler2D u_normals; // with the height in alpha
uniform float u_sink;        // the depth of the grooves in units of uv, or 0 for no parallax
uniform bool u_painted;
// A software renderer runs both sides of a branch on a uniform, so these are usually constants.
#ifdef SWITCHES
uniform bool u_flip_green;
uniform bool u_read_as_srgb;
uniform bool u_skip_frame;
#else
const bool u_flip_green = false;
const bool u_read_as_srgb = false;
const bool u_skip_frame = false;
#endif

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_tangent;

out vec4 o_color;

vec3 mapped_normal(mat3 frame, vec3 texel) {
    vec3 n = from_texel(texel);
    if (u_flip_green) n = from_texel_upside_down(texel);
    if (u_read_as_srgb) n = from_texel_as_color(texel);
    return u_skip_frame ? without_the_frame(frame, n) : to_world(frame, n);
}

void main() {
    // Parallax makes uv jump, so the mip level is taken from uv as it was.
    vec2 pixel = fwidth(v_uv) * vec2(textureSize(u_colors, 0));
    float level = 0.5 * log2(max(pixel.x * pixel.y, 1e-6));

#ifdef UNMAPPED
    vec2 uv = v_uv;
    vec3 n = normalized(v_normal);
#else
    mat3 frame = tangent_frame(v_normal, v_tangent);
    vec3 v = normalized(u_eye - v_position) * frame;
    float height = textureLod(u_normals, v_uv, level + 1.0).a;
    vec2 uv = parallax(v_uv, v, u_sink * (1.0 - height));
    vec3 n = mapped_normal(frame, textureLod(u_normals, uv, level).rgb);
#endif
    vec3 paint = u_painted ? textureLod(u_colors, uv, level).rgb : vec3(0.36);
    o_color = lit(paint, v_position, n);
}
