#version 300 es
precision highp float;
precision highp int;

#include "clip-plane/technique.glsl"
#include "stage/light.glsl"
#include "stage/picture.glsl"

uniform vec3 u_eye;

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;
in vec2 v_uv;
in float v_distance;

out vec4 o_color;

void main() {
    vec3 paint = pictured(v_color, v_uv);
    if (is_cut_away(v_distance)) discard;

    // The cut lays open the back faces: a model is only a skin.
    vec3 normal = unit(gl_FrontFacing ? v_normal : -v_normal);
    vec3 to_eye = unit(u_eye - v_position);
    float edge = 1.0 - abs(dot(normal, to_eye));
    vec3 lit = light(paint, normal);
    vec3 shine = 2.5 * gloss(normal, to_eye) + 0.3 * edge * edge * edge * paint;
    o_color = vec4(gl_FrontFacing ? lit + shine : 0.45 * lit, 1.0);
}
