#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// These mean what they do on Shadertoy.
uniform vec3 iResolution; // in pixels
uniform float iTime;      // in seconds
uniform int iFrame;       // 60 a second
uniform vec4 iMouse;      // xy: where it was last dragged to; z > 0 while the button is held
uniform sampler2D iChannel0;

out vec4 o_color;

void mainImage(out vec4 fragColor, in vec2 fragCoord);

void main() {
    vec4 color = vec4(0.0);
    mainImage(color, gl_FragCoord.xy);
    o_color = vec4(color.rgb, 1.0);
}

// It comes last, so that a mistake in it is never blamed on a line of this file.
#include "sandbox/plane.glsl"
