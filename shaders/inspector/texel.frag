#version 300 es
// Four pixels in a row, each with the bytes of one channel of a texel as a float.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp samplerCube;

uniform int u_level;

#ifdef CUBE
uniform samplerCube u_texture;
uniform vec3 u_direction;
#define TEXEL textureLod(u_texture, u_direction, float(u_level))
#else
uniform sampler2D u_texture;
uniform ivec2 u_texel;
#define TEXEL texelFetch(u_texture, u_texel, u_level)
#endif

out vec4 color;

void main() {
    uint bits = floatBitsToUint(TEXEL[int(gl_FragCoord.x) & 3]);
    color = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
