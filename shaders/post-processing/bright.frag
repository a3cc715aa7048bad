#version 300 es
precision highp float;
precision highp int;

#include "post-processing/technique.glsl"

uniform sampler2D u_picture;
uniform vec2 u_shrink; // how many of its texels make one of this target's
uniform float u_threshold;

out vec4 o_texel;

// The target is smaller than the scene. One read for each pixel would step over small lamps.
void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 16; i++) {
        vec2 at = floor(gl_FragCoord.xy) + (vec2(i % 4, i / 4) + 0.5) / 4.0;
        sum += bright_part(light_at(u_picture, ivec2(at * u_shrink)), u_threshold);
    }
    o_texel = pack_light(sum / 16.0);
}
