#version 300 es
precision highp float;
precision highp int;

#include "deferred/g-buffer.glsl"
#include "deferred/lamps.glsl"

uniform sampler2D u_paint;
uniform sampler2D u_light;
uniform sampler2D u_open;

out vec4 o_color;

// Four reads, each between four texels, average sixteen.
float open_sky() {
    vec2 texel = 1.0 / vec2(textureSize(u_open, 0));
    vec2 uv = 0.5 * gl_FragCoord.xy * texel;
    float sum = textureLod(u_open, uv + texel, 0.0).r + textureLod(u_open, uv - texel, 0.0).r;
    texel.x = -texel.x;
    return (sum + textureLod(u_open, uv + texel, 0.0).r + textureLod(u_open, uv - texel, 0.0).r) / 4.0;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
#ifdef OCCLUSION
    float open = open_sky();
#else
    float open = 1.0;
#endif
    vec3 lamplight = MOST * texelFetch(u_light, texel, 0).rgb;
    o_color = shaded(texelFetch(u_paint, texel, 0).rgb, stored_normal(texel), lamplight, open);
    // The glass is drawn afterwards, and must be hidden by what stands before it.
    gl_FragDepth = texelFetch(u_depths, texel, 0).r;
}
