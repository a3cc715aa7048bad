#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

uniform mat4 u_view_projection;
uniform mat4 u_model;
uniform sampler2D u_boxes; // three texels a box, 256 boxes a row
uniform bool u_only_lost;

layout(location = 0) in vec4 a_corner; // ±1 on each axis, and in w the number of its box

out vec3 v_position;
out vec3 v_local;
out vec3 v_half;
out vec4 v_color;

void main() {
    int box = int(a_corner.w);
    ivec2 texel = ivec2(3 * (box & 255), box >> 8);
    vec4 centre = texelFetch(u_boxes, texel, 0); // w is 1 once it has left the room
    v_half = texelFetch(u_boxes, texel + ivec2(1, 0), 0).xyz;
    v_color = texelFetch(u_boxes, texel + ivec2(2, 0), 0);

    v_local = a_corner.xyz * v_half;
    v_position = centre.xyz + v_local;
    gl_Position = u_view_projection * u_model * vec4(v_position, 1.0);

    if (u_only_lost) {
        v_color.a = 0.6;
        if (centre.w == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
