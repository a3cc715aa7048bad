#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

uniform mat4 u_to_clip; // of the camera that is being looked at

in vec3 v_position;
in vec3 v_normal;
in vec3 v_color;

out vec4 o_color;

void main() {
    // The test by which the GPU clips. What fails it is drawn here in grey.
    vec4 clip = u_to_clip * vec4(v_position, 1.0);
    bool seen = all(lessThan(abs(clip.xyz), vec3(clip.w)));

    vec3 lit = light(v_color, v_normal);
    vec3 grey = vec3(0.16, 0.2, 0.3) + 0.3 * dot(lit, vec3(0.3, 0.6, 0.1));
    o_color = vec4(seen ? lit : grey, 1.0);
}
