// Reads back what the first pass stored.

precision highp sampler2D;

#include "deferred/technique.glsl"
#include "deferred/pitfalls.glsl"

uniform sampler2D u_normals;
uniform sampler2D u_depths;
uniform mat4 u_to_world;
uniform vec2 u_size;
uniform bool u_raw_normals;

vec3 stored_position(ivec2 texel) {
    return position_at((vec2(texel) + 0.5) / u_size, texelFetch(u_depths, texel, 0).r, u_to_world);
}

vec3 stored_normal(ivec2 texel) {
    vec3 stored = texelFetch(u_normals, texel, 0).rgb;
    return u_raw_normals ? load_as_it_is(stored) : load_normal(stored);
}
