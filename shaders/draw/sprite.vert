#version 300 es
precision highp float;
precision highp int;

uniform mat4 u_view_projection;

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_texel;  // in the atlas, counted in texels
layout(location = 2) in vec4 a_source; // the sprite's own rectangle there: left, top, right, bottom
layout(location = 3) in vec4 a_tint;

out vec2 v_texel;
out vec4 v_source;
out vec4 v_tint;

void main() {
    v_texel = a_texel;
    v_source = a_source;
    v_tint = a_tint;
    gl_Position = u_view_projection * vec4(a_position, 0.0, 1.0);
}
