#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"
#include "stage/picture.glsl"
#include "culling/paint.glsl"
#include "culling/technique.glsl"

// The camera whose verdicts are shown, and what it culls.
uniform vec3 u_other_eye;
uniform bool u_cull_front;
uniform bool u_cull_back;

in vec3 v_position;

out vec4 o_color;

void main() {
    vec3 normal = visible_side(v_position);
    bool same_side = faces_eye(normal, v_position, u_other_eye);
    bool front = same_side == gl_FrontFacing;
    o_color = paint(front, normal);
    if (is_culled(front, u_cull_front, u_cull_back)) discard;
}
