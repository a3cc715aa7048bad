#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

// These mean what they do on Shadertoy.
uniform vec3 iResolution; // in pixels
uniform float iTime;      // in seconds
uniform int iFrame;
uniform vec4 iMouse; // xy: where it was last dragged to; z > 0 while the button is held
uniform sampler2D iChannel0;
uniform sampler2D iChannel1; // the other three hold noise
uniform sampler2D iChannel2;
uniform sampler2D iChannel3;
uniform vec3 iChannelResolution[4];

// A link shows the same picture on any device and any day, so these never vary with either.
const float iFrameRate = 60.0;
const float iTimeDelta = 1.0 / iFrameRate;
const float iSampleRate = 44100.0;
uniform vec4 iDate;
uniform float iChannelTime[4];
#define HW_PERFORMANCE 0

out vec4 o_color;

void mainImage(out vec4 fragColor, in vec2 fragCoord);

void main() {
    vec4 color = vec4(0.0);
    mainImage(color, gl_FragCoord.xy);
    o_color = vec4(color.rgb, 1.0);
}

// It comes last, so that a mistake in it is never blamed on a line of this file.
#include "sandbox/plane.glsl"
