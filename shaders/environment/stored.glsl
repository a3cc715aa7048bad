// The cube map. A live one is a target of bytes, so its light is packed, as in post-processing.

precision highp samplerCube;

#include "post-processing/technique.glsl"
#include "light/display.glsl"

uniform samplerCube u_map;
uniform bool u_live;
uniform float u_brightness;

vec3 light_of(vec4 texel) {
    return u_live ? unpack_light(texel) : u_brightness * texel.rgb;
}
