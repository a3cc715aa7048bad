// Keeps the mean of a pixel's samples from draw to draw. WebGL2 cannot count on drawing floats, so
// each of the three goes into a colour of its own, as its four bytes.

uniform sampler2D u_red;
uniform sampler2D u_green;
uniform sampler2D u_blue;
uniform vec2 u_size;
// How many samples came before this one.
uniform int u_sample;

layout(location = 0) out vec4 o_color;
layout(location = 1) out vec4 o_red;
layout(location = 2) out vec4 o_green;
layout(location = 3) out vec4 o_blue;

vec4 to_bytes(float number) {
    return vec4((uvec4(floatBitsToUint(number)) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

float from_bytes(vec4 texel) {
    uvec4 bytes = uvec4(texel * 255.0 + 0.5) << uvec4(0, 8, 16, 24);
    return uintBitsToFloat(bytes.x | bytes.y | bytes.z | bytes.w);
}

// A point within this pixel, as a place that runs from -1 to 1 along the picture's shorter side.
vec2 place_at(vec2 within) {
    return (2.0 * (floor(gl_FragCoord.xy) + within) - u_size) / min(u_size.x, u_size.y);
}

vec3 mean_so_far() {
    if (u_sample == 0) return vec3(0.0);
    ivec2 at = ivec2(gl_FragCoord.xy);
    return vec3(
        from_bytes(texelFetch(u_red, at, 0)),
        from_bytes(texelFetch(u_green, at, 0)),
        from_bytes(texelFetch(u_blue, at, 0)));
}

void keep(vec3 mean) {
    o_red = to_bytes(mean.r);
    o_green = to_bytes(mean.g);
    o_blue = to_bytes(mean.b);
}
