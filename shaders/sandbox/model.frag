#version 300 es
precision highp float;
precision highp int;

#include "stage/picture.glsl"

// One point of the model. The three directions have length 1, and point away from it.
struct Surface {
    vec3 position;
    vec3 normal;
    vec3 view;  // towards the eye
    vec3 light; // towards the light
    vec3 color; // its paint, with any picture
    vec2 uv;
};

uniform vec3 u_eye;
uniform vec3 u_to_light;
uniform float iTime; // in seconds

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;
in vec2 v_uv;

out vec4 o_color;

vec3 shade(Surface s);

void main() {
    vec3 normal = gl_FrontFacing ? v_normal : -v_normal;
    vec3 view = u_eye - v_position;
    normal /= max(length(normal), 1e-20);
    view /= max(length(view), 1e-20);
    Surface s = Surface(v_position, normal, view, u_to_light, pictured(v_color, v_uv), v_uv);
    o_color = vec4(shade(s), 1.0);
}

// It comes last, so that a mistake in it is never blamed on a line of this file.
#include "sandbox/model.glsl"
