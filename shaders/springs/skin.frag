#version 300 es
precision highp float;
precision highp int;

#include "stage/light.glsl"

uniform vec3 u_eye;
// A software renderer runs both sides of a branch on a uniform, so for the cloth this is a constant.
#ifdef SWITCHES
uniform bool u_jelly;
#else
const bool u_jelly = false;
#endif

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;

out vec4 o_color;

// Gingham: two sets of stripes, palest where neither runs.
vec3 weave() {
    vec2 wave = abs(fract(v_uv * 4.0 + 0.25) - 0.5) - 0.25;
    vec2 stripe = clamp(0.5 + wave / max(fwidth(v_uv) * 4.0, 1e-5), 0.0, 1.0);
    return mix(vec3(0.2, 0.72, 0.68), vec3(0.07, 0.36, 0.46), (stripe.x + stripe.y) / 2.0);
}

void main() {
    vec3 normal = unit(gl_FrontFacing ? v_normal : -v_normal);
    vec3 to_eye = unit(u_eye - v_position);
    float grazing = 1.0 - abs(dot(normal, to_eye));
    if (u_jelly) {
        // There is more jelly to look through near its outline.
        vec3 color = light(vec3(0.3, 0.85, 0.5), normal) + 3.0 * gloss(normal, to_eye);
        o_color = vec4(color, (gl_FrontFacing ? 0.2 : 0.5) + 0.5 * grazing * grazing);
    } else {
        float shade = 0.75 + 0.3 * dot(normal, u_to_sun);
        o_color = vec4(light(weave(), normal) * shade + 0.1 * grazing * grazing, 1.0);
    }
}
