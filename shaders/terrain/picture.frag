#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform sampler2D u_greys;
uniform float u_max;

in vec2 v_place;

out vec4 o_color;

void main() {
    // As on the mesh, the centres of the outer pixels lie on the edge.
    vec2 last = vec2(textureSize(u_greys, 0) - 1);
    float grey = texelFetch(u_greys, ivec2(clamp(v_place, 0.0, 1.0) * last + 0.5), 0).r;
    o_color = vec4(vec3(grey / u_max), 1.0);
}
