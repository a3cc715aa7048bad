#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

#include "alpha-test/technique.glsl"
#include "alpha-test/test.glsl"

uniform sampler2D u_picture; // only its alpha matters: that is the window's shape
uniform sampler2D u_second_scene;

in vec2 v_uv;
in vec4 v_clip;

out vec4 o_color;

const vec3 FRAME = vec3(0.93, 0.62, 0.2);

void main() {
    float alpha = texture(u_picture, v_uv).a;
    vec3 beyond = texture(u_second_scene, place_on_screen(v_clip)).rgb;
    alpha_test(alpha);
    o_color = vec4(mix(FRAME, beyond, smoothstep(0.76, 0.8, alpha)), alpha);
}
